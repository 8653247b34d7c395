import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { writeHold } from '#server/core/content/option-values.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import type {
  Published,
  PublishedEvent,
  PublishedTranslation,
  ShownLetter,
} from '#shared/contracts/operator-content.ts';
import { INSTANT_FIELDS } from '#shared/rules/page-fields.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { counted } from '../output.ts';

export type ReportOptions = { dryRun: boolean; timeZone: string };

const VERBS = {
  created: { done: 'Published', planned: 'Would publish' },
  updated: { done: 'Updated', planned: 'Would update' },
  unchanged: { done: 'Unchanged', planned: 'Unchanged' },
} as const;

const rowName = z
  .object({ name: z.string().optional(), label: z.string().optional() })
  .transform(({ name, label }) => name ?? label);

function describeList(from: unknown[], to: unknown[]): string {
  const named = (rows: unknown[]): Map<string, unknown> =>
    new Map(rows.map((row) => [JSON.stringify(rowName.safeParse(row).data ?? row), row]));
  const [was, is] = [named(from), named(to)];
  const names = {
    adds: [...is.keys()].filter((name) => !was.has(name)),
    removes: [...was.keys()].filter((name) => !is.has(name)),
    changes: [...is.keys()].filter((name) => was.has(name) && !isDeepStrictEqual(was.get(name), is.get(name))),
  };
  const said = Object.entries(names).flatMap(([verb, some]) => (some.length > 0 ? `${verb} ${some.join(', ')}` : []));
  return said.join('; ') || 'rearranged';
}

function describeChange({ field, from, to }: Published['changes'][number], timeZone: string): string {
  if (field === 'description' || field === 'content') return 'the text is changed';
  if (field === 'published') return 'it is back on the site';
  if (field === 'image_id') return `the image is ${to === null ? 'removed' : 'new'}`;
  if (Array.isArray(from) && Array.isArray(to)) return `${field}: ${describeList(from, to)}`;
  function shown(value: unknown): string {
    if (value === null) return field === 'max_participants' ? 'unlimited' : 'none';
    if (field === 'hold') return writeHold(Number(value));
    return INSTANT_FIELDS.has(field) && typeof value === 'string' ? formatDate(value, timeZone) : JSON.stringify(value);
  }
  return `${field}: ${shown(from)} -> ${shown(to)}`;
}

function headline({ slug, url, outcome, draft, stays_down }: Published, dryRun: boolean): string {
  if (stays_down) return `Left down ${slug}: it was unpublished. To bring it back, publish its file by name.`;
  if (!draft) return `${VERBS[outcome][dryRun ? 'planned' : 'done']} ${slug}: ${url}`;
  const verb = outcome === 'unchanged' ? 'Unchanged' : dryRun ? 'Would save the' : 'Saved the';
  return `${verb} draft of ${slug}. It is on no public page: remove "draft: true" to publish it.`;
}

export function reportPublished(page: Published, { dryRun, timeZone }: ReportOptions): string[] {
  const lines = [headline(page, dryRun), ...page.changes.map((change) => `  ${describeChange(change, timeZone)}`)];
  if (page.draft && page.version !== null) lines.push('  Its page is left as it is. To take that down, unpublish it.');
  if (page.keeps_draft) lines.push('  It has a draft from elsewhere, which is kept. See "pull --draft" and "discard".');
  if (page.preview_url) lines.push(`  Preview, for a day, by anyone with the link: ${page.preview_url}`);
  return lines;
}

export function reportTranslation(page: PublishedTranslation, dryRun: boolean): string[] {
  const verb = VERBS[page.outcome][dryRun ? 'planned' : 'done'];
  return [
    `${verb} ${page.slug} in ${LANGUAGE_NAMES[page.language]}: ${page.url}`,
    page.outdated && '  It is older than its original. Bring it up to date; or, if it is still right, add --checked.',
    page.keeps_draft && '  It has a draft in the console, which is kept.',
    page.preview_url && `  Preview, for a day, by anyone with the link: ${page.preview_url}`,
  ].filter((line) => typeof line === 'string');
}

/** Only a dry run names the people: a real run's output tends to end up in logs. */
export function reportMail(addresses: string[], what: string, dryRun: boolean): string[] {
  if (addresses.length === 0) return [];
  const people = counted(addresses.length, 'person', 'people');
  if (!dryRun) return [`  ${people} will be mailed ${what}.`];
  return [`  ${people} would be mailed ${what}:`, ...addresses.map((address) => `    ${address}`)];
}

export function reportNoMail(dryRun: boolean): string {
  return `  Nobody ${dryRun ? 'would' : 'will'} be mailed.`;
}

function showLetter({ subject, paragraphs, details }: ShownLetter): string[] {
  const lines = [`Subject: ${subject}`, ...paragraphs, ...details.map(({ label, value }) => `${label}: ${value}`)];
  return ['  The mail:', ...lines.map((line) => `    ${line}`)];
}

export function reportEvent(event: PublishedEvent, capacity: number | null, options: ReportOptions): string[] {
  if (event.draft || event.stays_down) return reportPublished(event, options);
  const mail = [
    ...reportMail(event.mailed.updated_invite, 'an updated invite', options.dryRun),
    ...reportMail(event.mailed.told_of_change, 'what has changed', options.dryRun),
    ...reportMail(event.mailed.offered_seat, 'the offer of a seat', options.dryRun),
    ...reportMail(event.mailed.materials ?? [], 'the materials', options.dryRun),
    ...(options.dryRun ? (event.mail?.letters.flatMap(showLetter) ?? []) : []),
  ];
  const lines = [...reportPublished(event, options), ...mail];
  if (event.outcome === 'updated' && mail.length === 0) lines.push(reportNoMail(options.dryRun));
  if (event.cancelled) lines.push('  It stays cancelled. To hold it after all, publish it under a new slug.');
  if (capacity !== null && event.seats_taken > capacity) {
    lines.push(`  ${event.seats_taken} seats are taken, more than the ${capacity} allowed. Nobody loses theirs.`);
  }
  return lines;
}

export const DRY_RUN_ENDING = 'This was a dry run: nothing has changed.';
