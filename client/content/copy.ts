import type { Language } from '#shared/language.ts';
import { copy as en } from './en/copy.ts';
import { copy as id } from './id/copy.ts';

/** The English gives the shape that every language fills. */
export type Copy = typeof en;

/** For the server. A component calls `useCopy()`, and a data hook picks by `pageContext.language`. */
export const COPY: Record<Language, Copy> = { en, id };
