// Values as ordinary servers send them: numbers as strings, 1 for true, times without a zone.
import * as z from 'zod';
import { fromWallClock } from '#shared/rules/dates.ts';

const WHOLE_NUMBER = /^(?:0|-?[1-9]\d{0,14})$/;
const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)?)?\s*(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === 'string' && /^(?:1|true|success|ok)$/i.test(value));
}

export const flag = z.unknown().optional().transform(isTrue);

export const id = z.union([
  z.int(),
  z
    .string()
    .min(1)
    .transform((text) => (WHOLE_NUMBER.test(text) ? Number(text) : text)),
]);

export const text = z.union([z.string(), z.number().transform(String)]);
export const textOrNull = text.nullish().transform((given) => given?.trim() || null);

export const countOrNull = z
  .union([
    z.int(),
    z
      .string()
      .trim()
      .regex(/^-?\d{0,15}$/),
  ])
  .nullish()
  .transform((given) => (given === undefined || given === null || given === '' ? null : Number(given)));

/** ISO 8601 in UTC, or undefined. A time without a zone is what the clocks of `timeZone` show. */
export function toInstant(given: string, timeZone: string): string | undefined {
  const [, day, minutes = '00:00', seconds = ':00', zone] = TIME.exec(given.trim()) ?? [];
  if (!day) return undefined;
  const wallClock = `${day}T${minutes}${seconds}`;
  const offset = zone
    ?.replace(/^(?:z|utc)$/i, 'Z')
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_all, h, m = '00') => `${h}:${m}`);
  const instant = offset ? new Date(wallClock + offset) : fromWallClock(wallClock, timeZone);
  return Number.isNaN(instant.getTime()) ? undefined : instant.toISOString();
}

const record = z.record(z.string(), z.unknown());

/** The fields of a JSON object; none for any other body. */
export function jsonFields(bytes: Buffer): Record<string, unknown> | undefined {
  try {
    // Some PHP servers put a byte-order mark first.
    return record.safeParse(JSON.parse(bytes.toString().trimStart())).data;
  } catch {
    return undefined;
  }
}

/** An answer with no `status` at all, as the news calls give, is not a refusal. */
export function saysNo(fields: Record<string, unknown> | undefined): boolean {
  return fields?.status !== undefined && !isTrue(fields.status);
}
