import { Scalar, stringify } from 'yaml';
import { writeHold } from '#server/core/content/option-values.ts';
import { readDate } from '#server/core/content/read-date.ts';
import type { FieldRow, StoredPage } from '#shared/contracts/source.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { isUnset } from '#shared/rules/event-options.ts';
import { INSTANT_FIELDS, textOf } from '#shared/rules/page-fields.ts';

const ORDER = [
  'translates',
  'title',
  'slug',
  'language',
  'event_type',
  'event_date',
  'end_date',
  'registration_opens',
  'registration_deadline',
  'event_location',
  'map_url',
  'join_url',
];
const ROW_ORDER = [
  'key',
  'name',
  'shown_as',
  'original',
  'label',
  'role',
  'type',
  'options',
  'required',
  'photo_id',
  'logo_id',
  'file_id',
  'url',
];

/** Where the files went: those of the fields by id, and those of the text by their name there. */
export type Placement = { byId: Map<string, string>; moved: Map<string, string> };

/** As the site's clocks show it, and no more exactly than it takes to name the same instant. */
function writtenDate(instant: string, timeZone: string): string {
  const spellings = ['YYYY-MM-DD HH:mm', 'YYYY-MM-DD HH:mm:ss'].map((pattern) =>
    formatInZone(instant, timeZone, pattern),
  );
  return spellings.find((text) => readDate(text, timeZone).instant.getTime() === Date.parse(instant)) ?? instant;
}

/** In quotes where our tolerance would read YAML's plain form as something else, as it would a title in curly quotes. */
function keptWhole(value: unknown): unknown {
  return typeof value === 'string' && /^[“‘]/.test(value)
    ? Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE })
    : value;
}

function writtenRow(row: FieldRow, byId: Placement['byId']): object {
  const parts = ROW_ORDER.filter((part) => !isUnset(part, row[part])).map((part): [string, unknown] => {
    const value = row[part];
    const labels = row.option_labels;
    if (Array.isArray(value) && Array.isArray(labels))
      return [part, new Map(value.map((option, index) => [keptWhole(option), keptWhole(labels[index])]))];
    if (part.endsWith('_id')) return [part.replace(/_id$/, ''), byId.get(textOf(value))];
    return [part, Array.isArray(value) ? value.map(keptWhole) : keptWhole(value)];
  });
  return Object.fromEntries(parts);
}

export function pulledFile(page: StoredPage, { byId, moved }: Placement, timeZone: string): string {
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  function writtenValue(name: string, value: StoredPage['fields'][string]): unknown {
    if (Array.isArray(value)) return value.map((row) => (typeof row === 'string' ? row : writtenRow(row, byId)));
    if (name === 'hold') return writeHold(Number(value));
    return INSTANT_FIELDS.has(name) ? writtenDate(String(value), timeZone) : keptWhole(value);
  }
  const fields = Object.entries(page.fields)
    .filter(
      ([name, value]) =>
        (name === 'language' && 'translates' in page.fields) || (!isUnset(name, value) && name !== 'image_id'),
    )
    .toSorted(([a], [b]) => rank(a) - rank(b))
    .map(([name, value]) => [name, writtenValue(name, value)] as const);
  const written = {
    ...Object.fromEntries(fields),
    image: byId.get(textOf(page.fields.image_id)),
    draft: page.draft || undefined,
    files: moved.size > 0 ? moved : undefined,
    version: page.version ?? undefined,
  };
  return `---\n${stringify(written, { lineWidth: 0 })}---\n\n${page.source.text}\n`;
}
