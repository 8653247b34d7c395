// A preview is a draft with an expiry, which whoever has its link may see in the real page.
import { Router } from 'express';
import { sql } from 'kysely';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import type { Article, PreviewAnswer, PublicEvent } from '#shared/contracts/answers.ts';
import { articleFieldsSchema, eventFieldsSchema } from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { pathIn, type Language } from '#shared/language.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import type { Core } from '../core.ts';
import type { Db, DraftRow } from '../db/schema.ts';
import { fromNow, NOW } from '../db/time.ts';
import { toPublicEvent } from '../events/queries.ts';
import { COVER_SIZE, type WithCoverSize } from '../media/cover-size.ts';
import { withCategories } from '../news/categories.ts';
import { asArticle } from '../news/read-articles.ts';
import { linkToken, readLinkToken } from '../registrations/tokens.ts';
import { askedLanguage, eventIn, type ArticleTranslation, type EventTranslation } from '../translations/words.ts';
import { changeContent } from './change-content.ts';
import type { Rendered } from './render-item.ts';
import { sourceColumns } from './revisions.ts';
import { articleValues, eventValues } from './row-values.ts';
import { requireFiles } from './stored-files.ts';

const GOOD_FOR = 24 * 60 * 60 * 1000;

/** Gives a link for each. */
export function addPreviews(
  { db, site, appSecret }: Core,
  kind: PageKind,
  items: (Rendered & { language: Language })[],
): Promise<string[]> {
  return changeContent(db, false, async (tx) => {
    await requireFiles(
      tx,
      items.map(({ files }) => files),
      false,
    );
    const links = [];
    for (const item of items) {
      const { fields, html } = item;
      const { id } = await tx
        .insertInto('drafts')
        .values({ kind, slug: fields.slug, fields, html, expires_at: fromNow(GOOD_FOR), ...sourceColumns(item) })
        .returning('id')
        .executeTakeFirstOrThrow();
      links.push(site.publicUrl + pathIn(item.language, `/preview/${linkToken(appSecret, 'preview', id)}`));
    }
    return links;
  });
}

type Shown = Pick<DraftRow, 'slug' | 'fields' | 'html'> & WithCoverSize;
type Seen = { kind: 'events'; data: PublicEvent } | { kind: 'news'; data: Article };

/** A preview of a translation has it beside the original's fields. */
const translationIn = <Words>(field: unknown): Words | null =>
  typeof field === 'string' ? (JSON.parse(field) as Words) : null;

/** With the seats and the cancellation of the event that it would replace. */
async function eventShownBy(
  db: Db,
  { slug, fields: { translation, ...fields }, html, cover_size }: Shown,
  language: Language,
): Promise<Seen> {
  const values = eventValues(eventFieldsSchema.parse({ ...UNSET_OPTIONS, ...fields }), html);
  const live = db
    .selectFrom('events')
    .select(['id', 'seats_taken', 'cancelled_at'])
    .where('slug', '=', slug)
    .where('sample', '=', false);
  const { id = 0, seats_taken = 0, cancelled_at = null } = (await live.executeTakeFirst()) ?? {};
  const open_seats = values.max_participants === null ? null : Math.max(0, values.max_participants - seats_taken);
  return {
    kind: 'events',
    data: toPublicEvent(
      eventIn(
        {
          ...values,
          id,
          cancelled_at,
          open_seats,
          cover_size,
          translation: translationIn<EventTranslation>(translation),
        },
        language,
      ),
    ),
  };
}

async function articleShownBy(
  db: Db,
  { slug, fields: { translation, ...fields }, html, cover_size }: Shown,
  language: Language,
): Promise<Seen> {
  const values = articleValues(articleFieldsSchema.parse(fields), html);
  const [{ category_slug } = { category_slug: '' }] = await withCategories(db, [values]);
  const { id = 0 } = (await db.selectFrom('articles').select('id').where('slug', '=', slug).executeTakeFirst()) ?? {};
  const words = values.language === language ? null : translationIn<ArticleTranslation>(translation);
  const category = words?.category ?? values.category;
  return { kind: 'news', data: asArticle({ ...values, ...words, category, id, category_slug, cover_size }) };
}

export function previewRoutes({ db, appSecret }: Core): Router {
  return Router().get('/api/preview/:token', async (request, response) => {
    const id = readLinkToken(appSecret, 'preview', request.params.token);
    const previews = db
      .selectFrom((eb) =>
        eb
          .selectFrom('drafts')
          .selectAll()
          .select(sql`fields ->> 'image_id'`.as('image_id'))
          .as('preview'),
      )
      .select(['kind', 'slug', 'fields', 'html', 'expires_at', COVER_SIZE])
      .where('expires_at', '>', NOW);
    const preview = id && (await previews.where('id', '=', id).executeTakeFirst());
    if (!preview || !preview.expires_at) {
      throw new Failure('not_found', 'This preview link has expired, or is not complete.', { reason: 'link_unknown' });
    }
    const seen = await (preview.kind === 'events' ? eventShownBy : articleShownBy)(db, preview, askedLanguage(request));
    response.setHeader('cache-control', 'no-store');
    sendJson(response, 200, {
      status: true,
      expires_at: preview.expires_at.toISOString(),
      ...seen,
    } satisfies PreviewAnswer);
  });
}
