import type { en } from './en';

export const es: typeof en = {
  title: 'Invitar a amigos',
  intro:
    'Cada enlace permite que una persona cree una cuenta. Los miembros pueden enviar reportes, así que invite solo a personas de su confianza.',
  create: 'Crear enlace de invitación',
  remaining: (count) =>
    count === 1 ? 'Le queda 1 invitación este mes.' : `Le quedan ${count} invitaciones este mes.`,
  createdAndCopied: '¡Se copió el enlace de invitación!',
  newInvite: 'Su nueva invitación',
  link: 'Enlace de invitación',
  qrCode: 'Código QR',
  qrCodeOfLink: 'Código QR del enlace de invitación',
  scanHint: 'Envíe el enlace, o deje que la persona escanee el código con su cámara.',
  worksUntil: (when) => `Sirve una sola vez, hasta el ${when}`,
  yourInvites: 'Sus enlaces de invitación',
  columns: {
    code: 'Código',
    created: 'Creada',
    status: 'Estado',
    usedBy: 'Usada por',
    actions: 'Acciones',
  },
  status: { available: 'Disponible', used: 'Usada', expired: 'Vencida', revoked: 'Anulada' },
  expires: (date) => `Vence el ${date}`,
  noLongerKept: 'Ya no se guarda',
  revoke: 'Anular',
  revokeTitle: '¿Anular esta invitación?',
  revokeText: 'El enlace dejará de funcionar de inmediato.',
  revoked: 'Invitación anulada',
  empty: 'Todavía no hay invitaciones',
  emptyHint: 'Cree un enlace y compártalo con alguien de confianza.',
  loadFailed: 'No se pudieron cargar las invitaciones',
  createFailed: 'No se pudo crear la invitación',
  revokeFailed: 'No se pudo anular la invitación',
};
