// The pictures and attachments that a text names, as they are stored.
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { Source, SourceFile, WantedFile } from '#shared/contracts/source.ts';
import type { Db, Tx } from '../db/schema.ts';

export type FileIds = { pictures: string[]; attachments: string[] };

/**
 * Those that a record uses, which no sweep will take. What `pull` wrote is a picture as stored, with a hash of its own,
 * and is known as that picture.
 */
export async function knownFiles(db: Db, files: { id: string; size: number }[]): Promise<Record<string, string>> {
  const { rows } = await sql<{ given: string; stored: string | null }>`
    select given, coalesce(
      (select file_id from file_uses where file_id = given
        and (exists (select from media where id = given) or exists (select from attachments where id = given)) limit 1),
      (select id from media
        where case when octet_length(bytes) = size then left(encode(sha256(bytes), 'hex'), 32) = given end
          and exists (select from file_uses where file_id = media.id) limit 1)
    ) as stored
    from unnest(${files.map(({ id }) => id)}::text[], ${files.map(({ size }) => size)}::integer[]) as file (given, size)
  `.execute(db);
  return Object.fromEntries(rows.flatMap(({ given, stored }) => (stored ? [[given, stored]] : [])));
}

/** As an earlier text had it, since storing scales a picture. */
async function sizeOfPicture(db: Db, id: string): Promise<Omit<SourceFile, 'id'>> {
  const { rows } = await sql<Omit<SourceFile, 'id'>>`
    select width, height from (
      select (file ->> 'width')::integer as width, (file ->> 'height')::integer as height, 1 as rank
      from file_uses
        left join revisions on revisions.id = revision_id
        left join drafts on drafts.id = draft_id
        cross join jsonb_each(coalesce(revisions.source_files, drafts.source_files)) as named (reference, file)
      where file_id = ${id} and file ->> 'id' = ${id} and file -> 'width' is not null
      union all
      select width, height, 2 from media where id = ${id}
    ) sizes order by rank limit 1
  `.execute(db);
  return rows[0] ?? {};
}

/** Only those that the text needs, each picture with its size. */
export async function completeFiles(db: Db, wanted: WantedFile[], given: Source['files']): Promise<Source['files']> {
  const files: [string, SourceFile][] = [];
  for (const { reference, kind } of wanted) {
    const file = Object.hasOwn(given, reference) ? given[reference] : undefined;
    if (!file || reference.startsWith(`/media/${file.id}/`)) continue;
    const hasSize = kind === 'attachment' || (file.width && file.height);
    files.push([reference, hasSize ? file : { ...file, ...(await sizeOfPicture(db, file.id)) }]);
  }
  return Object.fromEntries(files);
}

async function missingFrom(db: Db, table: 'media' | 'attachments', ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const missing = sql<{ id: string }>`select unnest(${ids}::text[]) id except select id from ${sql.table(table)}`;
  return (await missing.execute(db)).rows.map(({ id }) => id);
}

/** A dry run uploads nothing, so there an empty row stands in for each picture that is not stored yet. */
export async function requireFiles(tx: Tx, all: FileIds[], isDryRun: boolean): Promise<void> {
  const pictures = await missingFrom(
    tx,
    'media',
    all.flatMap((ids) => ids.pictures),
  );
  if (isDryRun) {
    await sql`
      insert into media (id, bytes, width, height) select unnest(${pictures}::text[]), '', 0, 0 on conflict do nothing
    `.execute(tx);
    return;
  }
  if (pictures[0]) {
    const message = `No image has the id ${pictures[0]}. Upload it to /operator/media first.`;
    throw new Failure('invalid', message, { fields: { image_id: message } });
  }
  const [attachment] = await missingFrom(
    tx,
    'attachments',
    all.flatMap((ids) => ids.attachments),
  );
  if (!attachment) return;
  const message = `No attachment has the id ${attachment}. Upload it to /operator/attachments first.`;
  throw new Failure('invalid', message, { fields: { files: message } });
}
