export const INSTANT_FIELDS: ReadonlySet<string> = new Set([
  'event_date',
  'end_date',
  'registration_opens',
  'registration_deadline',
  'publish_date',
]);

/** Of a field that holds one value. Empty when it is not set. */
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';
