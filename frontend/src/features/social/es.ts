import type { en } from './en';

export const es: typeof en = {
  title: 'Noticias de la comunidad',
  intro:
    'Publicaciones de periodistas y organizadores locales. No son alertas verificadas. Bluesky e Instagram no saben de su visita, a menos que abra un enlace.',
  networks: 'Red social',
  blueskyTab: 'Bluesky',
  instagramTab: 'Instagram',
  sources: 'Fuente',
  blueskyFailed: 'No se pudieron cargar las publicaciones de Bluesky',
  instagramFailed: 'No se pudieron cargar las publicaciones de Instagram',
  refreshHint: 'Intente actualizar la página.',
  noBlueskyPosts: 'No hay publicaciones de Bluesky.',
  noInstagramPosts: 'No hay publicaciones de Instagram.',
  setupRequired: 'Falta configurar Instagram',
  setup: {
    no_token:
      'Instagram aún no está configurado. Quien aloja este sitio puede conectar una cuenta con INSTAGRAM_ACCESS_TOKEN.',
    token_refused:
      'Instagram ya no acepta el acceso de este sitio. Quien lo aloja debe poner un nuevo INSTAGRAM_ACCESS_TOKEN.',
  },
  fallbackTitle: 'Estas publicaciones pueden estar desactualizadas',
  fallback: (age, time) =>
    `No podemos conectar con esta fuente ahora. Estas son sus últimas publicaciones que guardamos. Guardadas: ${age} (${time}).`,
  repostedBy: (name) => `Compartido por ${name}`,
  replies: 'Respuestas',
  reposts: 'Veces compartido',
  likes: 'Me gusta',
  comments: 'Comentarios',
  viewOnBluesky: 'Ver en Bluesky',
  viewOnInstagram: 'Ver en Instagram',
  watchVideo: 'Ver el video en Bluesky',
  image: 'Imagen',
  fullSize: (description) => `Ver en tamaño completo: ${description}`,
  noPicture: 'Imagen no disponible',
  video: 'Video',
  photo: 'Foto',
  postBy: (name) => `Publicación de ${name}`,
  showPost: 'Mostrar publicación',
  warnings: {
    warning: 'Esta publicación tiene una advertencia de contenido',
    adult: 'Esta publicación está marcada como contenido para adultos',
    graphic: 'Esta publicación está marcada como contenido fuerte',
  },
};
