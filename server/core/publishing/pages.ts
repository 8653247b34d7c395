// What events and articles have in common: fields, a text, and a version.
import { createHash } from 'node:crypto';
import { sql, type RawBuilder } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import { articleFieldsSchema, eventFieldsSchema } from '#shared/contracts/operator-content.ts';
import type { PageKind, Source, StoredPage } from '#shared/contracts/source.ts';
import { DEFAULT_LANGUAGE, pathIn } from '#shared/language.ts';
import { isUnset } from '#shared/rules/event-options.ts';
import { INSTANT_FIELDS, textOf } from '#shared/rules/page-fields.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';

export const KINDS = {
  events: {
    noun: 'event',
    list: 'events',
    table: 'events',
    owner: 'event_id',
    text: 'description',
    date: 'event_date',
    fields: Object.keys(eventFieldsSchema.shape),
  },
  news: {
    noun: 'article',
    list: 'articles',
    table: 'articles',
    owner: 'article_id',
    text: 'content',
    date: 'publish_date',
    fields: Object.keys(articleFieldsSchema.shape),
  },
} as const satisfies Record<PageKind, unknown>;

export type PageFields = StoredPage['fields'] & { slug: string; title: string; image_id: string | null };

export type Page = {
  id: number;
  fields: PageFields;
  /** On the site, or scheduled for it. */
  published: boolean;
  sample: boolean;
  updatedAt: Date;
  htmlHash: string;
  fingerprint: string;
  version: number;
  /** False when an earlier release wrote the page last. Its HTML is then its source. */
  hasRevision: boolean;
  source: Omit<Source, 'text'> & { textHash: string };
  workingCopy: string | null;
  /** Set when it was last edited in the console. */
  author: string | null;
};

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');
export const hashInSql = (column: string): RawBuilder<string> =>
  sql`encode(sha256(convert_to(${sql.ref(column)}, 'UTF8')), 'hex')`;

const byName = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]): number => (a < b ? -1 : 1);

/** The database keeps an object's keys in an order of its own. */
function withKeysInOrder(_key: string, value: unknown): unknown {
  const isRow = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRow ? Object.fromEntries(Object.entries(value).toSorted(byName)) : value;
}

/** The same whichever way its keys are ordered and its times are written. A field that is not set does not count. */
export function comparable(fields: StoredPage['fields']): string {
  const entries = Object.entries(fields)
    .filter(([name, value]) => !isUnset(name, value))
    .map(
      ([name, value]) =>
        [name, typeof value === 'string' && INSTANT_FIELDS.has(name) ? Date.parse(value) : value] as const,
    );
  return JSON.stringify(entries.toSorted(byName), withKeysInOrder);
}

export const fingerprintOf = (fields: PageFields, htmlHash: string): string => hashOf(comparable(fields) + htmlHash);

export const pageUrl = ({ site }: Core, kind: PageKind, slug: string, language = DEFAULT_LANGUAGE): string =>
  site.publicUrl + pathIn(language, `/${kind}/${slug}`);

export function noSuchPage(kind: PageKind, slug: string): Failure {
  const { noun } = KINDS[kind];
  return new Failure('not_found', `There is no ${noun} "${slug}".`, { reason: `${noun}_not_found` });
}

type Latest = {
  version: number;
  fingerprint: string;
  working_copy: string | null;
  author: string | null;
} & Page['source'];
type Row = Pick<Page, 'id' | 'published' | 'sample' | 'fields'> & {
  updated_at: Date;
  html_hash: string;
  latest: Latest | null;
};

function toPage({ id, published, sample, fields, updated_at, html_hash, latest }: Row): Page {
  for (const name of INSTANT_FIELDS) if (fields[name]) fields[name] = new Date(textOf(fields[name])).toISOString();
  if (isUnset('language', fields.language)) delete fields.language;
  const fingerprint = fingerprintOf(fields, html_hash);
  const page = { id, published, sample, fields, updatedAt: updated_at, htmlHash: html_hash, fingerprint };
  if (latest?.fingerprint === fingerprint) {
    const { version, working_copy: workingCopy, author, format, files, textHash } = latest;
    return { ...page, version, hasRevision: true, workingCopy, author, source: { format, files, textHash } };
  }
  const source = { format: 'html', files: {}, textHash: html_hash } as const;
  return { ...page, version: (latest?.version ?? 0) + 1, hasRevision: false, workingCopy: null, author: null, source };
}

const PAGES_AT_ONCE = 200;

/** By slug. It takes no lock, and fetches no text. */
export async function readPages(db: Db, kind: PageKind, slugs: string[]): Promise<Map<string, Page>> {
  const { table, owner, text, fields } = KINDS[kind];
  const pages = new Map<string, Page>();
  for (let start = 0; start < slugs.length; start += PAGES_AT_ONCE) {
    const { rows } = await sql<Row>`
      select id, ${kind === 'events' ? sql`published or scheduled` : sql`published`} as published, sample, updated_at, ${hashInSql(text)} as html_hash,
        json_build_object(${sql.join(fields.flatMap((name) => [sql.lit(name), sql.ref(name)]))}) as fields,
        (select json_build_object('version', version, 'fingerprint', fingerprint, 'working_copy', working_copy, 'author', author,
            'format', source_format, 'files', source_files, 'textHash', ${hashInSql('source_text')})
          from revisions where ${sql.ref(owner)} = page.id and not translated order by version desc limit 1) as latest
      from ${sql.table(table)} page where slug = any(${slugs.slice(start, start + PAGES_AT_ONCE)}::text[])
    `.execute(db);
    for (const row of rows) pages.set(row.fields.slug, toPage(row));
  }
  return pages;
}
