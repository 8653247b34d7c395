import { Failure } from '#server/platform/http/failure.ts';

const SEGMENT = /^(?!\.+$)[^/\\\p{Cc}\p{Cs}]{1,1024}$/u;

/** Whether a visitor's slug, id or token can stand in a path to core without naming some other route. */
export function isPathSegment(value: unknown): value is string {
  return typeof value === 'string' && SEGMENT.test(value);
}

export function pathSegment(value: unknown): string {
  if (isPathSegment(value)) return value;
  throw new Failure('not_found', 'Not found');
}
