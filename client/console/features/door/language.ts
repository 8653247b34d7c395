import { recall, remember } from './device.ts';
import { createStore, useStore } from './store.ts';
import { WORDS, type Language, type Words } from './words.ts';

const isLanguage = (code: string | null | undefined): code is Language => code === 'en' || code === 'id';

const chosen = createStore<{ language: Language }>({ language: 'en' });

function speak(language: Language): void {
  document.documentElement.lang = language;
  chosen.set({ language });
}

export function startLanguage(): void {
  speak([recall('language'), ...navigator.languages.map((tag) => tag.split('-')[0])].find(isLanguage) ?? 'en');
}

export function chooseLanguage(language: Language): void {
  remember('language', language);
  speak(language);
}

export const useLanguage = (): Language => useStore(chosen).language;
export const useWords = (): Words => WORDS[useLanguage()];
