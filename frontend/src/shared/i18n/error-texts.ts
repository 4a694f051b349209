import { useCallback } from 'react';
import { errorByCode } from '#common/api/errors.js';
import { generalErrors } from '#common/api/general.errors.js';
import type { Language } from '#common/site/languages.js';
import type { ApiFailure } from '../api/failure';
import { en } from './en';
import { es } from './es';
import { useLanguage, type Translated } from './language';

/**
 * What a file in errors/ exports as `texts`, for one `defineErrors` table.
 * English comes from the table; `en` rewords what is too technical for a screen.
 */
export type ErrorTexts<Table> = Record<Exclude<Language, 'en'>, Record<keyof Table, string>> & {
  en?: Partial<Record<keyof Table, string>>;
};

const known: Translated<Record<string, string | undefined>> = {
  en: { ...en.failures },
  es: { ...es.failures },
};

export function registerErrorTexts(texts: Partial<Translated<object>>): void {
  for (const [language, table] of Object.entries(texts)) {
    Object.assign(known[language as Language], table);
  }
}

export function textOfCode(code: string, language: Language): string | undefined {
  return known[language][code] ?? errorByCode(code)?.text;
}

/** Whether the failure says nothing about what was being attempted. */
export function isVague(failure: ApiFailure): boolean {
  const vague: string[] = ['unexpected', generalErrors.server_error.code];
  return failure.unreachable || vague.includes(failure.code);
}

/** The reason for a failure, or the screen's own `fallback` text when the server gave none. */
export function useErrorText(): (failure: ApiFailure, fallback?: string) => string {
  const language = useLanguage();
  return useCallback(
    (failure, fallback) =>
      fallback && isVague(failure)
        ? fallback
        : (textOfCode(failure.code, language) ?? failure.message),
    [language],
  );
}
