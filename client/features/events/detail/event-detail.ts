import type { PublicEvent } from '#shared/contracts/answers.ts';
import type { Language } from '#shared/language.ts';
import { DESCRIPTION_LENGTH, excerpt } from '#shared/rules/excerpt.ts';
import { summarise, type EventSummary } from '../event-summary.ts';

export type EventDetail = { event: EventSummary; description: string; excerpt: string };

export function eventDetail(event: PublicEvent, timeZone: string, language: Language): EventDetail {
  return {
    event: summarise(event, timeZone, language),
    description: event.description,
    excerpt: excerpt(event.description, DESCRIPTION_LENGTH) || event.title,
  };
}
