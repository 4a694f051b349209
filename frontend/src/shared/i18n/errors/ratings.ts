import type { ratingErrors } from '#common/ratings/rating.errors.js';
import type { ErrorTexts } from '../error-texts';

export const texts: ErrorTexts<typeof ratingErrors> = {
  es: {
    support_category_required: 'Elija una categoría de apoyo para continuar.',
    rating_needs_one_place: 'Indique un solo lugar para calificar',
    rating_changed: 'Quien escribió este comentario lo cambió. Léalo de nuevo.',
  },
};
