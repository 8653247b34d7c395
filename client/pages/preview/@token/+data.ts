import type { PageContextServer } from 'vike/types';
import { eventDetail, type EventDetail } from '#client/features/events/detail/event-detail.ts';
import { fullArticle, type FullArticle } from '#client/features/news/load-news.ts';
import { mapRead, statusOf, type Read } from '#shared/core-reader.ts';

export type Data = Read<
  { expiresAt: string } & ({ kind: 'events'; detail: EventDetail } | { kind: 'news'; article: FullArticle })
>;

export async function data(pageContext: PageContextServer): Promise<Data> {
  const { core, site, routeParams, language } = pageContext;
  const read = await core.preview(routeParams.token ?? '');
  pageContext.status = statusOf(read);
  return mapRead(read, ({ expires_at: expiresAt, ...page }) =>
    page.kind === 'events'
      ? { expiresAt, kind: page.kind, detail: eventDetail(page.data, site.timeZone, language) }
      : { expiresAt, kind: page.kind, article: fullArticle(page.data, site.timeZone, language) },
  );
}
