import type { Published, PublishedEvent } from '#shared/contracts/operator-content.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { counted } from '../output.ts';

export type ReportOptions = { dryRun: boolean; timeZone: string };

const VERBS = {
  created: { done: 'Published', planned: 'Would publish' },
  updated: { done: 'Updated', planned: 'Would update' },
  unchanged: { done: 'Unchanged', planned: 'Unchanged' },
} as const;
const DATE_FIELDS = new Set(['event_date', 'end_date', 'registration_deadline', 'publish_date']);

function describeChange({ field, from, to }: Published['changes'][number], timeZone: string): string {
  if (field === 'description' || field === 'content') return 'the text is changed';
  if (field === 'published') return 'it is back on the site';
  if (field === 'image_id') return `the image is ${to === null ? 'removed' : 'new'}`;
  function shown(value: unknown): string {
    if (value === null) return field === 'max_participants' ? 'unlimited' : 'none';
    return DATE_FIELDS.has(field) && typeof value === 'string' ? formatDate(value, timeZone) : JSON.stringify(value);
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

export function reportEvent(event: PublishedEvent, capacity: number | null, options: ReportOptions): string[] {
  if (event.draft || event.stays_down) return reportPublished(event, options);
  const mail = [
    ...reportMail(event.mailed.updated_invite, 'an updated invite', options.dryRun),
    ...reportMail(event.mailed.told_of_change, 'what has changed', options.dryRun),
    ...reportMail(event.mailed.offered_seat, 'the offer of a seat', options.dryRun),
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
