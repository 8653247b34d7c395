import * as z from 'zod';

/** On core alone. */
export const BATCH_PATH = '/api/events/:id/batch';
/** On every answer of a core that takes batches: the most calls that one may hold. */
export const BATCH_LIMIT_HEADER = 'x-batch-limit';
export const BATCH_LIMIT = 100;

// No more than HTTP would have let through.
const headerValue = z
  .string()
  .max(16_384)
  .regex(/^[\t\x20-\x7e\x80-\xff]*$/);

const batchedCall = z.object({
  action: z.enum(['register', 'waitlist', 'check_email']),
  slug: z.string().max(16_384).optional(),
  headers: z.record(z.string(), headerValue).describe('By their names in lower case'),
  body: z.string().describe('JSON, as text, so that a bad one fails alone. For a check, its query.'),
});
export type BatchedCall = z.output<typeof batchedCall>;

export const batchRequest = z.object({ calls: z.array(batchedCall).min(1).max(BATCH_LIMIT) });

const batchedAnswer = z.object({
  http_status: z.int(),
  retry_after: z.number().optional(),
  body: z.string().describe('JSON, as text'),
});
export type BatchedAnswer = z.output<typeof batchedAnswer>;

export const batchAnswer = z.object({
  status: z.literal(true),
  answers: z.array(batchedAnswer).describe('One for each call, in order'),
});
