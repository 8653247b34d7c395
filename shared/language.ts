import { messages, type Messages } from './messages.ts';

export type Language = 'en';

export const DEFAULT_LANGUAGE: Language = 'en';

/** For the server. A browser is sent only the words that it will show. */
export const MESSAGES: Record<Language, Messages> = { en: messages };
