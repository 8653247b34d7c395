// The editor's fields, as its controls see them.
import type { Content } from '#shared/contracts/editing.ts';
import type { FieldRow } from '#shared/contracts/source.ts';

export type Values = Content['fields'];
/** By the name of the field, or for a part of a row as `speakers.0.name`. */
export type Errors = Partial<Record<string, string>>;
export type Form = {
  fields: Values;
  errors: Errors;
  onChange: (change: Values | ((now: Values) => Values)) => void;
};

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const rowsOf = (value: unknown): FieldRow[] =>
  listOf(value).filter((row): row is FieldRow => typeof row === 'object');
export const linesOf = (value: unknown): string[] => listOf(value).filter((line) => typeof line === 'string');

export function valueAt(fields: Values, path: string): unknown {
  const [name = '', index, part = ''] = path.split('.');
  return index === undefined ? fields[name] : rowsOf(fields[name])[Number(index)]?.[part];
}

/** `hybrid` is the form's own, and says whether a link that it remembers is wanted. */
export function attendanceOf({ event_type, hybrid, join_url }: Values): 'offline' | 'online' | 'hybrid' {
  if (event_type === 'online') return 'online';
  return (hybrid ?? typeof join_url === 'string') ? 'hybrid' : 'offline';
}

export const hasOptions = ({ type }: FieldRow): boolean => type === 'choice' || type === 'choices';
