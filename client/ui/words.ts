import { createContext, use } from 'react';
import type { Language } from '#shared/language.ts';
import type { Messages } from '#shared/messages.ts';

export type Words = Partial<Messages> & { language: Language };

export const WordsContext = createContext<Words>({ language: 'en' });

export const useLanguage = (): Language => use(WordsContext).language;

/** For `lang`: the language of an event or article, where that is not the page's. */
export function useForeign(): (item: { language?: Language | undefined }) => Language | undefined {
  const page = useLanguage();
  return ({ language = 'en' }) => (language === page ? undefined : language);
}

/** One section of the catalogue, in the page's language. */
export function useWords<Section extends keyof Messages>(section: Section): Messages[Section] {
  const sections: Partial<Messages> = use(WordsContext);
  const words = sections[section];
  if (!words) throw new Error(`Add "${section}" to the words of this island`);
  return words;
}
