import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { ListedRevision, PageKind, StoredPage } from '#shared/contracts/source.ts';
import type { Db, RevisionRow } from '../db/schema.ts';
import { findDraft, noSuchDraft } from './drafts.ts';
import { KINDS, noSuchPage, readPages, type Page } from './pages.ts';

type Stored = Pick<RevisionRow, 'fields' | 'source_format' | 'source_text' | 'source_files'>;

export function contentOf({
  fields,
  source_format,
  source_text,
  source_files,
}: Stored): Pick<StoredPage, 'fields' | 'source'> {
  return { fields, source: { format: source_format, text: source_text, files: source_files } };
}

async function readVersion(db: Db, kind: PageKind, page: Page, version: number): Promise<Stored | undefined> {
  const { table, owner, text } = KINDS[kind];
  if (page.hasRevision || version !== page.version) {
    return db
      .selectFrom('revisions')
      .selectAll()
      .where(owner, '=', page.id)
      .where('translated', '=', false)
      .where('version', '=', version)
      .executeTakeFirst();
  }
  const { rows } = await sql<{
    html: string;
  }>`select ${sql.ref(text)} as html from ${sql.table(table)} where id = ${page.id}`.execute(db);
  return { fields: page.fields, source_format: 'html', source_text: rows[0]?.html ?? '', source_files: {} };
}

/** The page as it is, unless another version is asked for; or its draft, if that is asked for or is all there is. */
export function readSource(
  db: Db,
  kind: PageKind,
  slug: string,
  asked: { version?: number; draft?: boolean },
): Promise<StoredPage> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (tx) => {
      const page = (await readPages(tx, kind, [slug])).get(slug);
      if (!page || asked.draft) {
        const draft = asked.version === undefined ? await findDraft(tx, kind, slug) : undefined;
        if (!draft) throw asked.draft ? noSuchDraft(slug) : noSuchPage(kind, slug);
        return { slug, draft: true, version: draft.based_on, ...contentOf(draft) };
      }
      const stored = await readVersion(tx, kind, page, asked.version ?? page.version);
      if (!stored) {
        throw new Failure('not_found', `Version ${asked.version} of "${slug}" is not kept.`, {
          reason: 'revision_not_found',
        });
      }
      return { slug, draft: false, version: page.version, ...contentOf(stored) };
    });
}

export async function listRevisions(
  db: Db,
  kind: PageKind,
  slug: string,
  translated = false,
): Promise<ListedRevision[]> {
  const page = (await readPages(db, kind, [slug])).get(slug);
  if (!page) throw noSuchPage(kind, slug);
  const rows = await db
    .selectFrom('revisions')
    .select(['version', sql<string>`fields ->> 'title'`.as('title'), 'created_at', 'author'])
    .where(KINDS[kind].owner, '=', page.id)
    .where('translated', '=', translated)
    .orderBy('version', 'desc')
    .execute();
  const own =
    page.hasRevision || translated
      ? []
      : [{ version: page.version, title: page.fields.title, created_at: page.updatedAt, author: null }];
  return [...own, ...rows].map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}
