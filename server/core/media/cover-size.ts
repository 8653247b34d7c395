import { sql } from 'kysely';
import type { PublicEvent } from '#shared/contracts/answers.ts';
import type { CoverSize } from '#shared/rules/cover.ts';

export type WithCoverSize = { cover_size?: CoverSize | null };

/** Of an event or article. Only for reads that show its cover. */
export const COVER_SIZE = sql<CoverSize | null>`
  (select json_build_object('width', width, 'height', height) from media where media.id = image_id)`.as('cover_size');

export function coverSizeFields({ cover_size }: WithCoverSize): Pick<PublicEvent, 'image_width' | 'image_height'> {
  return cover_size ? { image_width: cover_size.width, image_height: cover_size.height } : {};
}
