import type { en } from './en';

export const es: typeof en = {
  skipToContent: 'Saltar al contenido',
  homeLink: 'Inicio de Porchlight',
  mainNavigation: 'Principal',
  menu: 'Menú',
  team: 'Equipo',
  more: 'Más',
  logIn: 'Entrar',
  logOut: 'Cerrar sesión',
  userMenu: 'Menú de usuario',
  signedOutLocally:
    'Cerró sesión en este dispositivo. No se pudo contactar al servidor para cerrarla allí.',
  languageNotSaved: 'El idioma cambió aquí, pero no se pudo guardar en su cuenta.',
  quickExit: 'Salir ya',
  quickExitHint: 'Salir de este sitio de inmediato a una página del clima',
  demo: 'Demostración: todo lo que ve aquí es inventado.',
  promise: 'Porchlight informa de lugares y horas. Nunca identifica ni rastrea a nadie.',
  theme: { label: 'Apariencia', system: 'Auto', light: 'Claro', dark: 'Oscuro' },
  goHome: 'Ir al inicio',
  notFound: 'Página no encontrada',
  notFoundHint: 'Puede que el enlace sea viejo o esté mal escrito.',
  unreachable: 'No se pudo conectar con el servidor',
  gate: {
    authRequired: 'Necesita iniciar sesión',
    unauthorized: 'Acceso no autorizado',
    unconfirmed: 'Su sesión sigue abierta. Esta página se abrirá cuando vuelva la conexión.',
    member: 'Inicie sesión para ver esta página.',
    responder: 'Esta página es para el equipo de respuesta rápida.',
    admin: 'Esta página es para administradores.',
    super_admin: 'Esta página es para superadministradores.',
  },
};
