import type { ArticleFields, EventFields } from '#shared/contracts/operator-content.ts';
import type { EventValues } from '../events/save-event.ts';
import type { ArticleValues } from '../news/save-articles.ts';

export function eventValues(event: EventFields, html: string): Required<Omit<EventValues, 'sample'>> {
  return {
    ...event,
    description: html,
    event_date: new Date(event.event_date),
    end_date: event.end_date === null ? null : new Date(event.end_date),
    publish_date: event.publish_date === null ? null : new Date(event.publish_date),
    registration_opens: event.registration_opens === null ? null : new Date(event.registration_opens),
    registration_deadline: new Date(event.registration_deadline),
  };
}

export function articleValues(article: ArticleFields, html: string): ArticleValues {
  return { ...article, content: html, publish_date: new Date(article.publish_date) };
}
