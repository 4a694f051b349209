import type { en } from './en';

export const es: typeof en = {
  types: {
    raiding: 'Redada',
    checkpoint: 'Retén',
    surveillance: 'Vigilancia',
    other: 'Otra actividad',
  },
  verified: 'Verificada',
  verifiedByRapidResponse: 'Verificada por Respuesta Rápida',
  unverified: 'Sin verificar',
  noAlertsCaveat: 'Que no haya alertas no significa que no haya actividad.',
  loadFailed: 'No se pudieron cargar las alertas de ICE. Intente de nuevo más tarde.',
  hotlineInBrief: 'Llamar',
  callHotline: (number) => `Llamar a la línea de ayuda: ${number}`,
  hotline: (number) => `Línea de ayuda: ${number}`,
  pinOnly: 'Lugar marcado en el mapa',
  reportCount: (count) => `${count} reportes`,
  reported: 'Reportada',
  expires: 'Vence',
  photo: 'Foto enviada con el reporte',
  photoFailed: 'No se pudo cargar la foto.',
};
