import type { Language } from '#common/site/languages.js';
import { getSite } from '../site/site';
import { createFormats, type Formats } from './formats';
import { useLanguage } from './language';

const made: Partial<Record<Language, Formats>> = {};

/** Dates, times and measures in the reader's language and the site's time zone. */
export function useFormats(): Formats {
  const language = useLanguage();
  return (made[language] ??= createFormats(language, getSite().timeZone));
}
