import * as z from 'zod';

export const uploadAttachmentAnswer = z.object({
  status: z.literal(true),
  id: z.string().describe('The first 32 hex digits of the file’s SHA-256'),
  size: z.number().int().describe('In bytes'),
});
