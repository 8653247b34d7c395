import { createContext, use } from 'react';
import type { Messages } from '#shared/messages.ts';

export const WordsContext = createContext<Partial<Messages>>({});

/** One section of the catalogue, in the page's language. */
export function useWords<Section extends keyof Messages>(section: Section): Messages[Section] {
  const words = use(WordsContext)[section];
  if (!words) throw new Error(`Add "${section}" to the words of this island`);
  return words;
}
