import { defineTexts } from '../../i18n/language';
import { en } from './en';
import { es } from './es';

export const useReviewTexts = defineTexts({ en, es });
