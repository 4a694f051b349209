import type { en } from './en';

export const es: typeof en = {
  waiting: 'Su reporte aún no se ha enviado',
  waitingAdvice: 'Se enviará cuando este sitio esté abierto y tenga conexión.',
  refused: 'Su reporte no se envió',
  expired: 'Venció antes de que hubiera conexión. Si sigue ocurriendo, repórtelo de nuevo.',
  discard: 'Descartar',
  sent: 'Su reporte guardado ya se envió.',
  sentWithoutPhoto: 'Su reporte guardado ya se envió, pero no se pudo enviar la foto.',
};
