import { sql } from 'kysely';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { VARIANTS } from './render-image.ts';
import { createVariantMaker, readMaster } from './variants.ts';

/**
 * Takes the newest image that lacks a size and is in no other worker's hands. A claim outlives a failure or a crash, and
 * each lasts twice as long as the one before, up to 17 hours: an image that cannot be rendered keeps no other waiting.
 */
async function claimImage(db: Db): Promise<string | undefined> {
  const names = [...VARIANTS.keys()];
  // Looked for apart from the claim, so that an idle worker writes nothing and waits for no restore.
  const { rows: unsized } = await sql<{ id: string }>`
    select id from media
    where id not in (
        select media_id from media_variants where name = any(${names}::text[]) group by 1 having count(*) = ${names.length}
      )
      and id not in (select media_id from media_claims where retry_at > now())
    order by created_at desc limit 10
  `.execute(db);
  for (const { id } of unsized) {
    const { rows: claimed } = await sql`
      insert into media_claims as claim (media_id, retry_at)
      select id, now() + interval '1 minute' from media where id = ${id} for key share
      on conflict (media_id) do update
        set attempts = claim.attempts + 1, retry_at = now() + interval '1 minute' * 2 ^ least(claim.attempts, 10)
        where claim.retry_at <= now()
      returning media_id
    `.execute(db);
    if (claimed.length > 0) return id;
  }
  return undefined;
}

/** The job that makes every missing size, however its image came to be stored. While it waits, visitors get a stand-in. */
export function createSizingJob(core: Core, shouldWait: () => boolean): (stopping: AbortSignal) => Promise<void> {
  const { db, log } = core;
  const make = createVariantMaker(core);
  const mustStop = (stopping: AbortSignal): boolean => stopping.aborted || shouldWait();

  async function makeSizes(id: string, stopping: AbortSignal): Promise<void> {
    const master = await readMaster(db, id);
    for (const [name, variant] of VARIANTS) {
      if (master && !mustStop(stopping)) await make({ id, name, variant }, master);
    }
    await db.deleteFrom('media_claims').where('media_id', '=', id).execute();
  }

  return async (stopping) => {
    while (!mustStop(stopping)) {
      const id = await claimImage(db);
      if (!id) return;
      await makeSizes(id, stopping).catch((err: unknown) => {
        log.warn({ err, image: id }, 'Could not make the sizes of an image; it will be tried again');
      });
    }
  };
}
