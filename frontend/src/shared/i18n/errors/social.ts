import type { socialErrors } from '#common/social/social.errors.js';
import type { ErrorTexts } from '../error-texts';

export const texts: ErrorTexts<typeof socialErrors> = {
  es: {
    unknown_social_source: 'Este sitio no sigue esa cuenta',
    bluesky_unavailable: 'No se pudieron cargar las publicaciones de Bluesky',
    instagram_unavailable: 'No se pudieron cargar las publicaciones de Instagram',
    social_image_unavailable: 'No se pudo cargar la imagen',
  },
};
