import type { Language } from './language.ts';
import { messages, type Messages } from './messages.ts';
import { linkMessages as indonesianLinks } from './messages/id/links.ts';
import { mailMessages as indonesianMail } from './messages/id/mail.ts';
import { messages as indonesian } from './messages/id/messages.ts';
import { linkMessages } from './messages/links.ts';
import { mailMessages, type MailMessages } from './messages/mail.ts';

/** For the server. A browser is sent only the words that it will show. */
export const MESSAGES: Record<Language, Messages> = { en: messages, id: indonesian };

export const LINK_MESSAGES: Record<Language, typeof linkMessages> = { en: linkMessages, id: indonesianLinks };

export const MAIL_MESSAGES: Record<Language, MailMessages> = { en: mailMessages, id: indonesianMail };
