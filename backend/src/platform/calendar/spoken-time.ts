import type { Language } from '#common/site/languages.js';

/** A moment as mail writes it: 'Saturday, March 20, 2027 at 10:00 AM CDT'. */
export function spokenTime(instant: Date, language: Language, timeZone: string): string {
  return instant.toLocaleString(`${language}-US`, {
    timeZone,
    weekday: 'long',
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}
