import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { Counter } from 'prom-client';
import type { Core } from '../core.ts';
import type { Variant } from './render-image.ts';

const MEMORY_BYTES = 16 * 1024 * 1024;

type Wanted = { id: string; name: string; variant: Variant };

/** Each size of an image is made once, on the first request for it. Undefined for an image that is not stored. */
export function createVariantSource({ db, registry }: Core): (wanted: Wanted) => Promise<Uint8Array | undefined> {
  const resizes = new Counter({
    name: 'gardawan_image_resizes_total',
    help: 'Sizes of stored images that this process has made',
    registers: [registry],
  });
  // One at a time: sharp shares Node's four pool threads with compression and files, which pages are waiting for.
  let lastResize: Promise<unknown> = Promise.resolve();

  async function resize({ id, name, variant }: Wanted, master: Uint8Array): Promise<Uint8Array> {
    const turn = lastResize.then(() => variant.render(master));
    lastResize = turn.catch(() => undefined);
    const bytes = await turn;
    resizes.inc();
    await sql`
      insert into media_variants (media_id, name, bytes)
      select id, ${name}, ${bytes} from media where id = ${id} for key share
      on conflict do nothing
    `.execute(db);
    return bytes;
  }

  async function load(wanted: Wanted): Promise<Uint8Array | undefined> {
    const stored = await db
      .selectFrom('media_variants')
      .select('bytes')
      .where('media_id', '=', wanted.id)
      .where('name', '=', wanted.name)
      .executeTakeFirst();
    if (stored) return stored.bytes;
    const master = await db.selectFrom('media').select('bytes').where('id', '=', wanted.id).executeTakeFirst();
    return master && resize(wanted, master.bytes);
  }

  const recent = new LRUCache<string, Uint8Array, Wanted>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: (bytes) => bytes.byteLength,
    // A load that is pushed out of the cache still has requests waiting for it.
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => load(context),
  });
  return (wanted) => recent.fetch(`${wanted.id}/${wanted.name}`, { context: wanted });
}
