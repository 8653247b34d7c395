// A page, as far as its translation has to do with it.
import { sql, type RawBuilder } from 'kysely';
import type { PageKind } from '#shared/contracts/source.ts';
import type { ListedTranslation } from '#shared/contracts/translations.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { KINDS } from '../publishing/pages.ts';
import type { ArticleTranslation, EventTranslation } from './words.ts';

export type StoredTranslation = Partial<EventTranslation & ArticleTranslation> &
  Pick<EventTranslation, 'language' | 'title' | 'based_on'>;

export type Original = Pick<EventRow, 'id' | 'slug' | 'language'> &
  Partial<
    Pick<EventRow, 'event_location' | 'join_url' | 'map_url' | 'approval' | 'questions' | 'speakers' | 'materials'>
  > & {
    html: string;
    /** Of its words, and of no date, number or picture. */
    hash: string;
    translation: StoredTranslation | null;
  };

const WORDS_HASH = {
  events: sql<string>`md5(jsonb_build_array(title, description, event_location,
    jsonb_path_query_array(questions, '$[*].label'), jsonb_path_query_array(questions, '$[*].options'),
    jsonb_path_query_array(speakers, '$[*].name'), jsonb_path_query_array(speakers, '$[*].role'),
    jsonb_path_query_array(materials, '$[*].label'))::text)`,
  news: sql<string>`md5(jsonb_build_array(title, content, category)::text)`,
};

/** For a list. It reads the text only of a page that has a translation. */
export const translationState = (kind: PageKind): RawBuilder<ListedTranslation | null> => sql`
  case when translation is not null then json_build_object(
    'language', translation ->> 'language', 'outdated', translation ->> 'based_on' is distinct from ${WORDS_HASH[kind]}
  ) end`;

export async function readOriginal(db: Db, kind: PageKind, slug: string): Promise<Original | undefined> {
  const { table, text } = KINDS[kind];
  const { rows } = await sql<Original>`
    select id, slug, language, ${sql.ref(text)} as html, ${WORDS_HASH[kind]} as hash, translation
      ${kind === 'events' ? sql`, event_location, join_url, map_url, approval, questions, speakers, materials` : sql``}
    from ${sql.table(table)} where slug = ${slug}
  `.execute(db);
  return rows[0];
}
