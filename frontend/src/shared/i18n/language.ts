import { LANGUAGES, type Language } from '#common/site/languages.js';
import { readStored, writeStored } from '../state/storage';
import { createStore, useStore } from '../state/store';

const KEY = 'language';

/** One thing in every language. Leaving a language out fails the type check. */
export type Translated<T = string> = Record<Language, T>;

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Translated = { en: 'English', es: 'Español' };

/** The first of these tags, such as `es-MX`, that the site speaks. */
export function pickLanguage(tags: readonly (string | null)[]): Language {
  const spoken = tags.map((tag) =>
    LANGUAGES.find((own) => own === tag?.toLowerCase().split('-')[0]),
  );
  return spoken.find(Boolean) ?? 'en';
}

export const languageStore = createStore(
  pickLanguage([readStored(KEY), ...(globalThis.navigator?.languages ?? [])]),
);

export function chooseLanguage(language: Language): void {
  writeStored(KEY, language);
  languageStore.set(language);
}

export function useLanguage(): Language {
  return useStore(languageStore);
}

/** Makes a feature's `useTexts` hook. English sets the shape that the others must match. */
export function defineTexts<T>(texts: { en: T } & Translated<NoInfer<T>>): () => T {
  return function useTexts() {
    return texts[useLanguage()];
  };
}
