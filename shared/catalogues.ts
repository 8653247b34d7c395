import type { Language } from './language.ts';
import { messages, type Messages } from './messages.ts';

/** For the server. A browser is sent only the words that it will show. */
export const MESSAGES: Record<Language, Messages> = { en: messages, id: messages };
