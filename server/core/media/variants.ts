import { sql } from 'kysely';
import { Counter, type Registry } from 'prom-client';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { takeTurns } from '#server/platform/take-turns.ts';
import type { Variant } from './render-image.ts';

const RESIZES = 'gardawan_image_resizes_total';

export type Wanted = { id: string; name: string; variant: Variant };

// Shared by core and worker, so that in one process they never make the same size.
const inTurn = takeTurns();

/** Core and worker share it when they share a process. */
function resizeCounter(registry: Registry): Counter {
  const registered = registry.getSingleMetric(RESIZES);
  if (registered instanceof Counter) return registered;
  return new Counter({
    name: RESIZES,
    help: 'Sizes of stored images that this process has made',
    registers: [registry],
  });
}

export async function readMaster(db: Db, id: string): Promise<Uint8Array | undefined> {
  return (await db.selectFrom('media').select('bytes').where('id', '=', id).executeTakeFirst())?.bytes;
}

export async function readVariant(db: Db, { id, name }: Wanted): Promise<Uint8Array | undefined> {
  const stored = db.selectFrom('media_variants').select('bytes').where('media_id', '=', id).where('name', '=', name);
  return (await stored.executeTakeFirst())?.bytes;
}

/** Makes one size of an image and stores it, unless it is there by the time that its turn comes. */
export function createVariantMaker({
  db,
  registry,
}: Core): (wanted: Wanted, master: Uint8Array) => Promise<Uint8Array> {
  const resizes = resizeCounter(registry);
  return (wanted, master) =>
    inTurn(async () => {
      const stored = await readVariant(db, wanted);
      if (stored) return stored;
      const bytes = await wanted.variant.render(master);
      resizes.inc();
      await sql`
        insert into media_variants (media_id, name, bytes)
        select id, ${wanted.name}, ${bytes} from media where id = ${wanted.id} for key share
        on conflict do nothing
      `.execute(db);
      return bytes;
    });
}
