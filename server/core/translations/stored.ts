// A translation is a column of its page, which visitors read, and its source is a revision.
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Editing } from '#shared/contracts/editing.ts';
import type { PageKind, StoredPage } from '#shared/contracts/source.ts';
import { audit } from '../audit/audit.ts';
import type { Db, RevisionRow, Tx } from '../db/schema.ts';
import { changeContent } from '../publishing/change-content.ts';
import { KINDS, noSuchPage } from '../publishing/pages.ts';
import { contentOf, readSource } from '../publishing/read-source.ts';
import { REVISIONS_KEPT, sourceColumns, type Written } from '../publishing/revisions.ts';
import type { Actor } from '../staff/actor.ts';
import { changedParts, fieldsOf } from './match-words.ts';
import { readOriginal, type Original, type StoredTranslation } from './originals.ts';

/** The latest, unless a version is given. */
export function readRevision(
  db: Db,
  kind: PageKind,
  pageId: number,
  version?: number,
): Promise<RevisionRow | undefined> {
  const all = db
    .selectFrom('revisions')
    .selectAll()
    .where(KINDS[kind].owner, '=', pageId)
    .where('translated', '=', true);
  return (version ? all.where('version', '=', version) : all).orderBy('version', 'desc').limit(1).executeTakeFirst();
}

export async function setTranslation(
  tx: Tx,
  kind: PageKind,
  pageId: number,
  translation: StoredTranslation | null,
): Promise<void> {
  await sql`
    update ${sql.table(KINDS[kind].table)}
    set translation = ${translation && JSON.stringify(translation)}::text::jsonb, updated_at = now() where id = ${pageId}
  `.execute(tx);
}

export async function storeTranslation(
  tx: Tx,
  kind: PageKind,
  { original, translation, item }: { original: Original; translation: StoredTranslation; item: Written },
  stamp: Pick<RevisionRow, 'version' | 'author' | 'fingerprint'>,
): Promise<void> {
  await setTranslation(tx, kind, original.id, translation);
  await tx
    .insertInto('revisions')
    .values({
      [KINDS[kind].owner]: original.id,
      translated: true,
      fields: fieldsOf(original.slug, translation, original),
      working_copy: item.how.working_copy ?? null,
      ...stamp,
      ...sourceColumns(item),
    })
    .execute();
  await tx
    .deleteFrom('revisions')
    .where(KINDS[kind].owner, '=', original.id)
    .where('translated', '=', true)
    .where('version', '<=', stamp.version - REVISIONS_KEPT)
    .execute();
}

async function originalAt(db: Db, kind: PageKind, slug: string): Promise<Original> {
  const original = await readOriginal(db, kind, slug);
  if (!original) throw noSuchPage(kind, slug);
  return original;
}

const noTranslation = (slug: string): Failure =>
  new Failure('not_found', `"${slug}" has no translation.`, { reason: 'revision_not_found' });

/** Its versions and its draft stay, as those of a page that is taken down do. */
export function removeTranslation(db: Db, actor: Actor, kind: PageKind, slug: string): Promise<void> {
  return changeContent(db, false, async (tx) => {
    const { id, translation } = await originalAt(tx, kind, slug);
    if (!translation) throw noTranslation(slug);
    await setTranslation(tx, kind, id, null);
    await audit(tx, actor, { action: 'translation.removed', page: { kind, slug } });
  });
}

export async function readTranslationSource(
  db: Db,
  kind: PageKind,
  slug: string,
  version?: number,
): Promise<StoredPage> {
  const { id, translation } = await originalAt(db, kind, slug);
  const latest = await readRevision(db, kind, id);
  if (!latest || !(translation || version)) throw noTranslation(slug);
  const wanted = version ? await readRevision(db, kind, id, version) : latest;
  if (wanted) return { slug, draft: false, version: latest.version, ...contentOf(wanted) };
  throw new Failure('not_found', `Version ${version} of that translation is not kept.`, {
    reason: 'revision_not_found',
  });
}

export async function readBothSides(db: Db, kind: PageKind, slug: string): Promise<Pick<Editing, 'page' | 'original'>> {
  const original = await originalAt(db, kind, slug);
  const { id, html, hash, translation } = original;
  const { fields, source, version } = await readSource(db, kind, slug, {});
  const latest = await readRevision(db, kind, id);
  return {
    page: latest && translation ? { ...contentOf(latest), version: latest.version } : null,
    original: {
      fields,
      source,
      version: version ?? 0,
      html,
      based_on: hash,
      outdated: translation !== null && translation.based_on !== hash,
      changed: translation ? changedParts(original, translation).map(({ part }) => part) : [],
    },
  };
}
