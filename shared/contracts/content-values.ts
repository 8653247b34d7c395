// The kinds of value that an event's or an article's fields are made of.
import * as z from 'zod';
import { characterCount, cleanLine } from '#shared/rules/typed-text.ts';

export const FIRST_YEAR = 1970;

export const givenInstant = z.iso
  .datetime({ offset: true })
  .refine((text) => Number(text.slice(0, 4)) >= FIRST_YEAR - 1, `must be in ${FIRST_YEAR} or later`);

export const imageId = z.string().regex(/^[0-9a-f]{32}$/, 'must be an id from POST /operator/media');

export function line(limit: number): z.ZodString {
  return z
    .string({ error: ({ input }) => (input === null ? 'must not be empty' : undefined) })
    .overwrite(cleanLine)
    .min(1, 'must not be empty')
    .refine((text) => characterCount(text) <= limit, `must be at most ${limit} characters`);
}

export function webAddress(limit: number): z.ZodString {
  return line(limit).refine(
    (text) => /^https?:\/\/\S+$/.test(text) && URL.canParse(text),
    'must be an http or https address',
  );
}

export const orNull = <Schema extends z.ZodType>(schema: Schema): z.ZodDefault<z.ZodNullable<Schema>> =>
  schema.nullable().default(null);
