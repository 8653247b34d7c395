import type { Language } from '#shared/language.ts';

/** As staff are told of them. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', id: 'Indonesian' };
