// Stopping the messages that staff write to guests.
import * as z from 'zod';

export const optOutAnswer = z.object({
  status: z.literal(true),
  email: z.string(),
  opted_out: z.boolean().describe('For this address, at every event'),
});
export type OptOut = z.output<typeof optOutAnswer>;
