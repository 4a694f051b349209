import type { en } from './en';

export const es: typeof en = {
  status: {
    connecting: 'Conectando',
    live: 'En vivo',
    reconnecting: 'Reconectando',
    offline: 'Sin conexión',
  },
  asOf: (time) => `datos de ${time}`,
  staleTitle: 'Esta información puede estar desactualizada',
  stale: (time, ago) =>
    `Última actualización: ${time} (${ago.toLowerCase()}). Se actualizará sola cuando vuelva la conexión.`,
};
