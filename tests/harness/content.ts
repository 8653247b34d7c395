import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { uniqueName } from './visitors.ts';

const DAY = 86_400_000;

/** Front matter, with the text under `body`. A field set to undefined is left out. */
export type ContentFields = { slug?: string; title?: string; body?: string } & Record<string, unknown>;
export type ContentFile = { file: string; slug: string; title: string };

export const daysFromNow = (days: number): Date => new Date(Date.now() + days * DAY);

function writeContentFile(directory: string, kind: string, fields: ContentFields): ContentFile {
  const { slug = uniqueName(kind), title = `Test ${slug}`, body = `About this ${kind}.`, ...frontMatter } = fields;
  const file = path.join(directory, `${slug}.md`);
  const yaml = stringify({ title, slug: fields.slug, ...frontMatter }, { aliasDuplicateObjects: false });
  writeFileSync(file, `---\n${yaml}---\n\n${body}\n`);
  return { file, slug, title };
}

/** By default an open offline event in 30 days, with no limit on seats. A number for `hold` is seconds. */
export function eventFields(fields: ContentFields = {}): ContentFields {
  const start = fields.event_date ?? daysFromNow(30);
  const online = fields.event_type === 'online';
  return {
    event_type: 'offline',
    event_date: start,
    registration_deadline: start,
    ...(online ? { join_url: 'https://meet.example.com/room' } : { event_location: 'Lt. 5, Menara Contoh, Jakarta' }),
    ...fields,
    ...(typeof fields.hold === 'number' && { hold: `${fields.hold}s` }),
  };
}

export function writeEventFile(directory: string, fields?: ContentFields): ContentFile {
  return writeContentFile(directory, 'event', eventFields(fields));
}

const DATES = ['event_date', 'end_date', 'registration_deadline', 'registration_opens'];
const AS_IN_A_FILE = new Set([
  'title',
  'event_type',
  'event_location',
  'join_url',
  'max_participants',
  'waitlist',
  'approval',
  'visibility',
]);

/** What the operator API takes for a new event with these fields. Undefined where a file's reader would have work to do. */
export function plainEvent(fields: ContentFields, { slug, title }: ContentFile): object | undefined {
  const isPlain = Object.entries(fields).every(([name, value]) =>
    DATES.includes(name) ? value instanceof Date : AS_IN_A_FILE.has(name),
  );
  return isPlain ? { ...fields, slug, title, source: { format: 'markdown', text: 'About this event.' } } : undefined;
}

export function writeArticleFile(directory: string, fields: ContentFields = {}): ContentFile {
  return writeContentFile(directory, 'article', { category: 'News', publish_date: daysFromNow(-1), ...fields });
}
