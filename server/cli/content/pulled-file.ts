import { Scalar, stringify } from 'yaml';
import { readDate } from '#server/core/content/read-date.ts';
import type { StoredPage } from '#shared/contracts/source.ts';
import { formatInZone } from '#shared/rules/dates.ts';

const INSTANTS = new Set(['event_date', 'end_date', 'registration_deadline', 'publish_date']);
const ORDER = [
  'title',
  'slug',
  'event_type',
  'event_date',
  'end_date',
  'registration_deadline',
  'event_location',
  'join_url',
];

export type Placement = { cover: string | undefined; moved: Map<string, string> };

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

export function pulledFile(page: StoredPage, { cover, moved }: Placement, timeZone: string): string {
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  const fields = Object.entries(page.fields)
    .filter(([name, value]) => value !== null && value !== false && name !== 'image_id')
    .toSorted(([a], [b]) => rank(a) - rank(b))
    .map(
      ([name, value]) => [name, INSTANTS.has(name) ? writtenDate(String(value), timeZone) : keptWhole(value)] as const,
    );
  const written = {
    ...Object.fromEntries(fields),
    image: cover,
    draft: page.draft || undefined,
    files: moved.size > 0 ? moved : undefined,
    version: page.version ?? undefined,
  };
  return `---\n${stringify(written, { lineWidth: 0 })}---\n\n${page.source.text}\n`;
}
