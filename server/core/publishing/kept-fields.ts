// A caller that does not know of a field must not clear it.
import * as z from 'zod';
import { Failure } from '#server/platform/http/failure.ts';
import { eventOptionsSchema, type EventOptionFields } from '#shared/contracts/event-options.ts';
import type { ArticleContent, EventContent } from '#shared/contracts/operator-content.ts';
import { language } from '#shared/contracts/translations.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import type { Db } from '../db/schema.ts';
import { readPages } from './pages.ts';

type Kept = EventOptionFields & { publish_date: string | null };

const keptOfPage = z.object({
  ...eventOptionsSchema.shape,
  publish_date: z.string().nullable(),
  language: language.optional(),
});

/** Each with what its page has now for the fields that it leaves out. A sample passes nothing on. */
export async function withKeptFields(db: Db, events: EventContent[]): Promise<(EventContent & Kept)[]> {
  const pages = await readPages(
    db,
    'events',
    events.map(({ slug }) => slug),
  );
  return events.map((event, index) => {
    const page = pages.get(event.slug);
    const kept = page && !page.sample ? keptOfPage.parse(page.fields) : { ...UNSET_OPTIONS, publish_date: null };
    const whole = { ...kept, ...event };
    if (whole.registration_opens && Date.parse(whole.registration_opens) >= Date.parse(whole.registration_deadline)) {
      const message = `must be after registration_opens, which stays ${whole.registration_opens} unless it is given`;
      throw new Failure('invalid', message, { fields: { [`events.${index}.registration_deadline`]: message } });
    }
    return whole;
  });
}

export async function withKeptLanguage(db: Db, articles: ArticleContent[]): Promise<ArticleContent[]> {
  const slugs = articles.flatMap((article) => (article.language ? [] : article.slug));
  if (slugs.length === 0) return articles;
  const pages = await db
    .selectFrom('articles')
    .select(['slug', 'language'])
    .where((eb) => eb('slug', '=', eb.fn.any(eb.val(slugs))))
    .execute();
  const kept = new Map(pages.map((page) => [page.slug, page.language]));
  return articles.map((article) => ({ ...article, language: article.language ?? kept.get(article.slug) }));
}
