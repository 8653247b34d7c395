// Core names fields as a file does, and speaks of files. This says the same to someone at a form.
import type { ApiError } from '#client/console/api/call.ts';
import type { Content } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { valueAt, type Errors } from './form.ts';

export const NOUNS = { events: 'event', news: 'article' } as const satisfies Record<PageKind, string>;

export const LABELS = {
  title: 'Title',
  language: 'Language',
  event_type: 'Kind of event',
  event_date: 'Starts',
  end_date: 'Ends',
  registration_deadline: 'Registration closes',
  event_location: 'Venue',
  join_url: 'Link to join',
  max_participants: 'Seats',
  waitlist: 'Waiting list',
  registration_opens: 'Registration opens',
  hold: 'Length of a hold',
  visibility: 'Unlisted',
  approval: 'Approval',
  blocked_domains: 'Blocked domains',
  business_email_only: 'Business addresses only',
  map_url: 'Link to a map',
  speakers: 'Speakers',
  partners: 'Partners',
  questions: 'Questions',
  materials: 'Materials',
  certificate_hours: 'Hours on the certificate',
  category: 'Category',
  publish_date: 'Publish date',
  image_id: 'Cover',
  description: 'Text',
  content: 'Text',
} as const;

export const labelOf = (field: string): string | undefined => (LABELS as Partial<Record<string, string>>)[field];

const REWORDINGS: [RegExp, string][] = [
  [/Check event_date/, 'Check the start'],
  [/\bevent_date\b/g, 'the start'],
  [/\bend_date\b/g, 'the end'],
  [/give it a new key/, 'remove it and add a new one'],
  [/before registration_deadline/, 'before registration closes'],
  [/put a copy beside the file/, 'download it and add it with “Picture”'],
  [/Put that PDF beside the file, or correct the name/, 'Add the file with “PDF”'],
  [/must be an http or https address/, 'must be a web address that starts with https://'],
  [/^Line \d+: /, ''],
];

export const inStaffWords = (message: string): string =>
  REWORDINGS.reduce((text, [written, said]) => text.replace(written, said), message);

export function errorsOf(error: ApiError, fields: Content['fields']): Errors {
  if (error.reason === 'date_has_passed') return { event_date: inStaffWords(error.message) };
  if (error.reason === 'has_guests')
    return { publish_date: 'It has guests, so it cannot be hidden. Leave this empty.' };
  const errors: Errors = {};
  for (const [path, message] of Object.entries(error.fields)) {
    const [field = '', index, part] = path.replace(/^(?:events|articles)\.0\./, '').split('.');
    const control = part ? `${field}.${index}.${part}` : field;
    if (field === 'source' || field === 'files')
      errors.source = inStaffWords(message).replace(/^must/, 'The text must');
    else if (!labelOf(field)) continue;
    else if (field === 'image_id') errors[field] = 'A picture is no longer stored. Add it again.';
    else if (field === 'max_participants')
      errors[field] = 'Enter a whole number from 1 to 1,000,000, or leave it empty.';
    else if (field === 'materials' && part === 'url' && !valueAt(fields, control))
      errors[control] = 'Give a link, or choose a PDF.';
    else if (!valueAt(fields, control) && valueAt(fields, control) !== 0)
      errors[control] = 'Fill this in before publishing.';
    else errors[control] ??= inStaffWords(message).replace(/^must .*/, 'This $&.');
  }
  return errors;
}
