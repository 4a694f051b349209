import type { en } from './en';

export const es: typeof en = {
  units: {
    justNow: 'Ahora mismo',
    minutesAgo: (count) => `hace ${count} min`,
    hoursAgo: (count) => `hace ${count} h`,
    daysAgo: (count) => (count === 1 ? 'hace 1 día' : `hace ${count} días`),
    feet: (count) => `${count} pies`,
  },
  failures: {
    offline: 'No se pudo conectar con el servidor. Revise su conexión e intente de nuevo.',
    timeout: 'El servidor tardó demasiado en responder. Revise su conexión e intente de nuevo.',
    aborted: 'Se canceló la solicitud.',
    unexpected: 'Algo salió mal. Por favor, intente de nuevo.',
  },
};
