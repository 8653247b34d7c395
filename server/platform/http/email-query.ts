import * as z from 'zod/mini';
import { emailSchema } from '#shared/contracts/forms.ts';
import { parseInput } from './failure.ts';

const emailQuery = z.object({ email: emailSchema });

/** No address holds a space, so one inside a query's value is a plus sign that the caller did not escape. */
export function parseEmailQuery(given: unknown): string {
  return parseInput(emailQuery, { email: typeof given === 'string' ? given.trim().replaceAll(' ', '+') : given }).email;
}
