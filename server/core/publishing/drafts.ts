import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import {
  eventFieldsSchema,
  type ListedArticle,
  type ListedEvent,
  type Published,
} from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, DraftRow, Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';
import { changeContent } from './change-content.ts';
import { comparable, hashInSql, hashOf, KINDS, pageUrl, type PageFields } from './pages.ts';
import type { Rendered } from './render-item.ts';
import { sourceColumns } from './revisions.ts';

const isDraftOf = (kind: PageKind): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`kind = ${kind} and expires_at is null`;

/** Where a translation's draft is kept. No page can have such a slug. */
export const translationDraft = (slug: string): string => `${slug}/translation`;

export function noSuchDraft(slug: string): Failure {
  return new Failure('not_found', `There is no draft of "${slug}".`, { reason: 'draft_not_found' });
}

export function findDraft(db: Db, kind: PageKind, slug: string): Promise<DraftRow | undefined> {
  return db.selectFrom('drafts').selectAll().where(isDraftOf(kind)).where('slug', '=', slug).executeTakeFirst();
}

export type StoredDraft = Pick<DraftRow, 'source_format' | 'source_files' | 'working_copy' | 'author'> & {
  fields: PageFields;
  hash: string;
};

/** By slug, without their texts. */
export async function readDrafts(db: Db, kind: PageKind, slugs: string[]): Promise<Map<string, StoredDraft>> {
  const { rows } = await sql<StoredDraft>`
    select fields, source_format, source_files, working_copy, author, ${hashInSql('source_text')} as hash
    from drafts where ${isDraftOf(kind)} and slug = any(${slugs}::text[])
  `.execute(db);
  return new Map(rows.map((draft) => [draft.fields.slug, draft]));
}

/** What saving this as its slug's draft would come to. */
export function draftOutcome({ fields, source }: Rendered, draft: StoredDraft | undefined): Published['outcome'] {
  if (!draft) return 'created';
  const was = [comparable(draft.fields), draft.source_format, draft.source_files, draft.hash];
  return isDeepStrictEqual(was, [comparable(fields), source.format, source.files, hashOf(source.text)])
    ? 'unchanged'
    : 'updated';
}

/** Whether publishing this is publishing the draft. Any other draft is somebody's work in hand. */
export function fulfils(item: Rendered, draft: StoredDraft): boolean {
  return draft.working_copy === item.how.working_copy || draftOutcome(item, draft) === 'unchanged';
}

export async function removeDrafts(db: Db, kind: PageKind, slugs: string[]): Promise<number> {
  const { rows } =
    await sql`delete from drafts where ${isDraftOf(kind)} and slug = any(${slugs}::text[]) returning id`.execute(db);
  return rows.length;
}

/** `pageVersion` is that of the page at its slug, if there is one. */
export async function saveDraft(
  tx: Tx,
  kind: PageKind,
  item: Rendered,
  pageVersion: number | undefined,
): Promise<void> {
  const { fields, html, how } = item;
  await removeDrafts(tx, kind, [fields.slug]);
  const based_on = how.version ?? pageVersion ?? null;
  await tx
    .insertInto('drafts')
    .values({ kind, slug: fields.slug, fields, html, based_on, working_copy: how.working_copy, ...sourceColumns(item) })
    .execute();
}

export function discardDraft(db: Db, actor: Actor, kind: PageKind, slug: string, translation = false): Promise<void> {
  return changeContent(db, false, async (tx) => {
    if ((await removeDrafts(tx, kind, [translation ? translationDraft(slug) : slug])) === 0) throw noSuchDraft(slug);
    await audit(tx, actor, {
      action: 'page.draft_discarded',
      page: { kind, slug },
      ...(translation && { details: { translation } }),
    });
  });
}

type ListedDraft = Pick<ListedEvent, 'slug' | 'title' | 'url' | 'sample' | 'undated'> & { state: 'draft' };

/** One from the console may lack any field but its slug. */
async function listDrafts<Own>(
  core: Core,
  kind: PageKind,
  ownFields: (fields: DraftRow['fields'], date: string) => Own,
): Promise<(ListedDraft & Own)[]> {
  const drafts = core.db
    .selectFrom('drafts')
    .select(['slug', 'fields', 'created_at'])
    .where(isDraftOf(kind))
    .where('slug', 'not like', translationDraft('%'));
  return (await drafts.orderBy('slug').execute()).map(({ slug, fields, created_at }) => {
    const date = fields[KINDS[kind].date];
    return {
      slug,
      title: textOf(fields.title) || slug,
      url: pageUrl(core, kind, slug),
      state: 'draft',
      ...ownFields(fields, textOf(date) || created_at.toISOString()),
      sample: false,
      ...(!date && { undated: true }),
    };
  });
}

const NO_GUESTS = { confirmed: 0, pending: 0, waiting: 0, unverified: 0 };

export function listEventDrafts(core: Core): Promise<ListedEvent[]> {
  return listDrafts(core, 'events', (fields, event_date) => {
    const seats = eventFieldsSchema.shape.max_participants.safeParse(fields.max_participants).data ?? null;
    return {
      event_date,
      max_participants: seats,
      ...NO_GUESTS,
      free: seats,
      ...(fields.visibility === 'unlisted' && { unlisted: true as const }),
      ...(fields.approval === true && { approval: true as const }),
    };
  });
}

export function listArticleDrafts(core: Core): Promise<ListedArticle[]> {
  return listDrafts(core, 'news', ({ category }, publish_date) => ({ category: textOf(category), publish_date }));
}
