import { sql, type Insertable } from 'kysely';
import type { PageKind } from '#shared/contracts/source.ts';
import { filesOfFields } from '#shared/rules/event-options.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import type { Tables, Tx } from '../db/schema.ts';
import { fingerprintOf, hashOf, KINDS, type Page } from './pages.ts';
import type { Rendered } from './render-item.ts';

export const REVISIONS_KEPT = 50;
const ROWS_PER_STATEMENT = 200;
const STORED_FILE = /\/media\/([0-9a-f]{32})\//g;

export type Written = Pick<Rendered, 'fields' | 'source' | 'html' | 'how'>;
type SourceColumns = Pick<Insertable<Tables['drafts']>, 'source_format' | 'source_text' | 'source_files' | 'file_ids'>;

export function sourceColumns({ fields, source, html }: Written): SourceColumns {
  // A preview of a translation has that among its fields.
  const inText = Array.from((html + textOf(fields.translation)).matchAll(STORED_FILE), ([, id = '']) => id);
  const { pictures, attachments } = filesOfFields(fields);
  return {
    source_format: source.format,
    source_text: source.text,
    source_files: source.files,
    file_ids: [...new Set([...pictures, ...attachments, ...inText])],
  };
}

/** Before a page that has no revision is replaced, so that what it said can be had back. */
export async function keepAsOwnSource(tx: Tx, kind: PageKind, page: Page): Promise<void> {
  const { table, owner, text } = KINDS[kind];
  await sql`
    insert into revisions
      (${sql.ref(owner)}, version, fields, source_format, source_text, source_files, file_ids, fingerprint, created_at)
    select id, ${page.version}, ${JSON.stringify(page.fields)}::text::jsonb, 'html', ${sql.ref(text)}, '{}',
      array(select distinct file_id from file_uses where ${sql.ref(owner)} = page.id), ${page.fingerprint}, updated_at
    from ${sql.table(table)} page where id = ${page.id}
  `.execute(tx);
}

/** After the pages are saved. `stampOf` gives the number and author of each new revision, by slug. */
export async function addRevisions(
  tx: Tx,
  kind: PageKind,
  written: Written[],
  stampOf: (slug: string) => { version: number; author: string | null },
): Promise<void> {
  const { table, owner } = KINDS[kind];
  for (let start = 0; start < written.length; start += ROWS_PER_STATEMENT) {
    const some = written.slice(start, start + ROWS_PER_STATEMENT);
    const slugs = some.map(({ fields }) => fields.slug);
    const pages = await tx.selectFrom(table).select(['id', 'slug']).where('slug', 'in', slugs).execute();
    const rows = some.map((item) => {
      const { fields, html, how } = item;
      return {
        [owner]: pages.find(({ slug }) => slug === fields.slug)?.id,
        ...stampOf(fields.slug),
        fields,
        fingerprint: fingerprintOf(fields, hashOf(html)),
        working_copy: how.working_copy ?? null,
        ...sourceColumns(item),
      };
    });
    await tx.insertInto('revisions').values(rows).execute();
    await sql`
      delete from revisions old
      where ${sql.ref(owner)} = any(${pages.map(({ id }) => id)}::integer[]) and not translated
        and version <= (select max(version) from revisions where ${sql.ref(owner)} = old.${sql.ref(owner)} and not translated) - ${REVISIONS_KEPT}
    `.execute(tx);
  }
}
