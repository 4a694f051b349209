import type { en } from './en';

export const es: typeof en = {
  title: 'Avisos',
  intro: 'Reciba las alertas verificadas en este dispositivo, aunque Porchlight esté cerrado.',
  caveat:
    'Los avisos pueden tardar o no llegar, y se ven en la pantalla de bloqueo. Que no haya avisos no significa que no haya actividad.',
  on: 'Activados',
  off: 'Desactivados',
  turnOn: 'Activar',
  saveChanges: 'Guardar cambios',
  turnOff: 'Desactivar y borrar',
  turnedOn: 'Los avisos están activados en este dispositivo.',
  turnedOff: 'Se desactivaron los avisos y se borró el registro.',
  turnOnFailed: 'No se pudieron activar los avisos',
  turnOffFailed: 'No se pudieron desactivar los avisos',
  refused: 'El navegador no permitió los avisos',
  stopped: 'Los avisos dejaron de funcionar en este dispositivo.',
  review: 'Revisarlos',
  areasTitle: 'Alertas cerca de usted',
  areasIntro:
    'Le avisaremos de las alertas verificadas en los lugares que elija, y de cuando se corrijan o terminen. No necesita una cuenta, y nunca se vincula con una.',
  neighbourhoods: 'Vecindarios',
  neighbourhoodsFailed: 'No se pudieron cargar los vecindarios',
  areaAround: 'La zona alrededor de una esquina',
  areaHint: 'Solo guardamos un cuadro de cerca de 1 km (0.6 millas), nunca el punto exacto.',
  aroundMe: 'Agregar la zona donde estoy',
  around: (place) => `Alrededor de ${place}`,
  remove: (area) => `Quitar: ${area}`,
  mostAreas: (count) => `Puede seguir hasta ${count} zonas.`,
  outsideRegion: 'Ese lugar está fuera del área que cubre este sitio.',
  language: 'Idioma de los avisos',
  chooseSomewhere: 'Elija al menos un vecindario o una zona.',
  memberTitle: 'Para su equipo',
  memberIntro: 'Estos avisos no llevan detalles y se detienen cuando usted cierra la sesión.',
  newReports: 'Hay un nuevo reporte por revisar',
  nearCanvass: 'Se verifica una alerta cerca de una brigada en la que participo',
  chooseSomething: 'Elija al menos un tipo.',
  support: {
    blocked: {
      title: 'Los avisos están bloqueados para este sitio',
      text: 'Permítalos en la configuración del navegador para este sitio e intente de nuevo.',
    },
    'needs-home-screen': {
      title: 'En un iPhone o iPad, primero agregue Porchlight a la pantalla de inicio',
      text: 'Toque Compartir y luego Agregar a inicio. Abra Porchlight desde su nuevo ícono y vuelva a esta página. Necesita iOS 16.4 o posterior.',
    },
    unsupported: {
      title: 'Este navegador no puede recibir avisos',
      text: 'Pruebe con una versión reciente de Chrome, Firefox o Safari, sin navegación privada. En un iPhone, primero agregue Porchlight a la pantalla de inicio.',
    },
  },
};
