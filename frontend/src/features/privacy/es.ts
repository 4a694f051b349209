import type { en } from './en';

export const es: typeof en = {
  title: 'Privacidad',
  intro:
    'Lo que no se guarda no se puede filtrar. Los plazos y servicios de esta página salen de la configuración con la que este sitio funciona ahora.',
  loadFailed: 'No se pudo cargar la configuración de privacidad de este sitio',
  neverTitle: 'Lo que nunca guardamos',
  never: [
    'Su dirección IP, lo que busca, el origen y destino de sus viajes, ni qué parte del mapa mira.',
    'Su ubicación exacta. Se redondea a unos 100 metros en su dispositivo antes de marcar el punto de un reporte.',
    'Los datos ocultos de una foto, como dónde y con qué se tomó.',
    'Nada para publicidad ni rastreo.',
  ],
  keptTitle: 'Qué guardamos y por cuánto tiempo',
  what: 'Qué',
  howLong: 'Por cuánto tiempo',
  whileMember: 'Hasta que elimine su cuenta',
  kept: {
    account: 'Su nombre de usuario, correo, idioma, contraseña (codificada) y calificaciones',
    reporter:
      'La foto de un reporte y quién lo envió. Ninguna pantalla dice quién fue, ni a los administradores',
    alert: 'El lugar, la hora y el texto de una alerta, y lo que decidió el equipo de respuesta',
    photo: 'Una foto que se subió pero no se envió con un reporte',
    canvass: 'Una brigada, sus notas, sus compañeros y a qué hora salieron y regresaron',
    rsvp: 'Su confirmación de asistencia a un evento',
    invite: 'Quién invitó a quién',
    pause: 'Una pausa en su cuenta por un reporte falso, y su fecha',
    session: 'Una sesión en un dispositivo',
    push: 'Las zonas y el idioma que eligió para los avisos, con la dirección de su navegador para recibirlos',
  },
  hours: (count) => (count === 1 ? '1 hora' : `${count} horas`),
  days: (count) => (count === 1 ? '1 día' : `${count} días`),
  afterAlert: (period) => `${period} después de que termina la alerta`,
  afterItEnds: (period) => `${period} después de que termina`,
  afterItStarts: (period) => `${period} después de que empieza`,
  untilLifted: 'Hasta que se levante, o usted elimine su cuenta',
  untilLogOut: (period) => `${period}, o hasta que cierre sesión`,
  unlessRenewed: (period) => `${period} si no se renuevan, o hasta que los desactive`,
  backups: (period) =>
    `El texto borrado puede quedar en las copias de seguridad de este servidor hasta ${period} más. Las copias no incluyen fotos, sesiones ni quién envió un reporte.`,
  noBackups:
    'Este servidor no hace copias de seguridad por sí solo. Las que haga con Porchlight quien lo aloja no incluyen fotos, sesiones ni quién envió un reporte.',
  hostCaveat:
    'Quien aloja este sitio puede leer su base de datos, y puede recibir una orden de entregar lo que contiene. Su proveedor de internet puede ver que usted lo visitó.',
  othersTitle: 'Quién más ve qué',
  noOthers: 'Este sitio no usa ningún servicio externo.',
  uses: {
    map_tiles: {
      title: 'Imágenes del mapa',
      text: 'Las descarga nuestro servidor. El proveedor sabe qué partes del mapa se ven, pero no quién las ve.',
    },
    google_maps: {
      title: 'Google Maps',
      text: 'Su navegador carga el mapa desde Google, que ve su dirección IP y las zonas que usted mira.',
    },
    google_places: {
      title: 'Búsqueda de lugares de Google',
      text: 'Nuestro servidor envía las palabras que usted busca y los puntos que toca en el mapa de Redes, pero no quién es usted.',
    },
    google_sign_in: {
      title: 'Entrar con Google',
      text: 'Solo si usted lo elige. En ese caso, Google sabe que usa este sitio.',
    },
    routing: {
      title: 'Cálculo de rutas',
      text: 'Nuestro servidor envía el origen, el destino y las zonas que hay que evitar, pero no quién preguntó.',
    },
    mail: {
      title: 'Correo electrónico',
      text: 'El servicio de correo ve a quién escribimos y qué enviamos. Por eso nuestros mensajes dicen poco.',
    },
    push: {
      title: 'Avisos',
      text: 'Solo si usted los activa. Los entrega el fabricante de su navegador, que ve cuándo se envía uno pero no puede leerlo.',
    },
    social: {
      title: 'Noticias',
      text: 'Nuestro servidor descarga las publicaciones y las imágenes. La red social no lo ve a usted, a menos que abra un enlace hacia ella.',
    },
  },
  deviceTitle: 'Lo que queda en su dispositivo',
  device: [
    'Su idioma, apariencia y opciones de avisos, y su sesión hasta que la cierre.',
    'Una copia del sitio, de la lista de recursos y de las últimas alertas públicas, para cuando no tenga conexión.',
    'Un reporte que escribió sin conexión, hasta que se envíe o usted cierre sesión.',
    'El historial de su navegador. En un teléfono compartido, use una ventana privada.',
  ],
  choicesTitle: 'Sus opciones',
  choices:
    'No necesita cuenta para mirar. Los miembros pueden descargar sus datos o eliminar su cuenta en cualquier momento.',
  toAccount: 'Ir a su cuenta',
};
