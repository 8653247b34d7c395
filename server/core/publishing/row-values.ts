import type { ArticleFields, EventFields } from '#shared/contracts/operator-content.ts';
import { DEFAULT_LANGUAGE } from '#shared/language.ts';
import type { EventValues } from '../events/save-event.ts';
import type { ArticleValues } from '../news/save-articles.ts';

export function eventValues(event: EventFields, html: string): Required<Omit<EventValues, 'sample'>> {
  return {
    ...event,
    language: event.language ?? DEFAULT_LANGUAGE,
    description: html,
    event_date: new Date(event.event_date),
    end_date: event.end_date === null ? null : new Date(event.end_date),
    publish_date: event.publish_date === null ? null : new Date(event.publish_date),
    registration_opens: event.registration_opens === null ? null : new Date(event.registration_opens),
    registration_deadline: new Date(event.registration_deadline),
  };
}

export function articleValues(article: ArticleFields, html: string): ArticleValues {
  return {
    ...article,
    language: article.language ?? DEFAULT_LANGUAGE,
    content: html,
    publish_date: new Date(article.publish_date),
  };
}
