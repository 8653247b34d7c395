import * as z from 'zod';

/** On core alone: it names what visitors must not know of. */
export const TAKEN_DOWN_PATH = '/api/taken-down';

/** How long core holds a request whose ETag is still current, so that it can answer the moment something changes. */
export const TAKEN_DOWN_WAIT = 1000;

export const takenDownAnswer = z.object({
  status: z.literal(true),
  events: z.array(z.string()).describe('Slugs'),
  articles: z.array(z.string()).describe('Slugs'),
  files: z.array(z.string()).describe('Ids of pictures and attachments'),
});
export type TakenDownAnswer = z.output<typeof takenDownAnswer>;
