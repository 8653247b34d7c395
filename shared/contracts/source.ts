// The text of an event or article as its writer keeps it, and what core has to say about it.
import * as z from 'zod';

export const pageKind = z.enum(['events', 'news']);
export type PageKind = z.output<typeof pageKind>;

export const fileId = z
  .string()
  .regex(/^[0-9a-f]{32}$/, 'must be an id from POST /operator/media or /operator/attachments');

const pixels = z.int().min(1).optional();
const sourceFile = z.strictObject({
  id: fileId,
  width: pixels.describe('Of a picture, as it was before storing'),
  height: pixels,
});
export type SourceFile = z.output<typeof sourceFile>;

export const sourceSchema = z.strictObject({
  format: z.enum(['markdown', 'html']),
  text: z.string(),
  files: z
    .record(z.string(), sourceFile)
    .default({})
    .describe('What each picture or PDF that the text names is stored as'),
});
export type Source = z.output<typeof sourceSchema>;
