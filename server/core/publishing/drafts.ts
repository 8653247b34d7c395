import type { ArticleContent, EventContent } from '#shared/contracts/operator-content.ts';
import type { EventDraft } from '../events/save-event.ts';
import type { ArticleDraft } from '../news/save-articles.ts';

type ToDate = (instant: string) => Date;

const asWritten: ToDate = (instant) => new Date(instant);

export function eventDraft(event: EventContent, toDate: ToDate = asWritten): EventDraft {
  return {
    ...event,
    event_date: toDate(event.event_date),
    end_date: event.end_date === null ? null : toDate(event.end_date),
    registration_deadline: toDate(event.registration_deadline),
  };
}

export function articleDraft(article: ArticleContent, toDate: ToDate = asWritten): ArticleDraft {
  return { ...article, publish_date: toDate(article.publish_date) };
}
