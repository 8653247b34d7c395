import { pathIn } from '#shared/language.ts';
import type { Core } from '../core.ts';
import type { EventRow, RegistrationRow } from '../db/schema.ts';
import { linkToken } from '../registrations/tokens.ts';

const COUNTS_BEFORE = 30 * 60_000;
const ASSUMED_LENGTH = 3 * 60 * 60_000;

export function joinLinkOf(
  { site, appSecret }: Pick<Core, 'site' | 'appSecret'>,
  { id, language }: RegistrationRow,
): string {
  return site.publicUrl + pathIn(language, `/join/${linkToken(appSecret, 'join', id)}`);
}

/** When joining counts as attending. */
export function joiningTime({ event_date, end_date }: EventRow): { from: Date; until: Date } {
  const start = event_date.getTime();
  return { from: new Date(start - COUNTS_BEFORE), until: end_date ?? new Date(start + ASSUMED_LENGTH) };
}
