import * as z from 'zod';
import type { Failure } from '#server/platform/http/failure.ts';

/** One that could name no record gets the answer of one that names none. */
export function parseRecordId(text: string, notFound: () => Failure): string {
  if (!z.guid().safeParse(text).success) throw notFound();
  return text;
}
