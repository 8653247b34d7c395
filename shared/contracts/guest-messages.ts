// What staff write to the guests of an event.
import * as z from 'zod';
import { AUDIENCES, MESSAGE_LIMITS } from '../rules/audiences.ts';
import { cleanLine, withoutNoise } from '../rules/typed-text.ts';
import { staffEmail } from './staff.ts';
import { language } from './translations.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

const audience = z
  .enum(AUDIENCES, `Choose from: ${AUDIENCES.join(', ')}.`)
  .describe('A status, or the confirmed guests who did or did not attend');
const subject = z
  .string('Write a subject.')
  .overwrite(cleanLine)
  .max(MESSAGE_LIMITS.subject, `Shorten the subject to ${MESSAGE_LIMITS.subject} characters.`);
const text = z
  .string('Write the message.')
  .overwrite((written) => withoutNoise(written.replace(/\r\n?/g, '\n')).trimEnd())
  .max(
    MESSAGE_LIMITS.text,
    `Shorten it to ${MESSAGE_LIMITS.text.toLocaleString('en')} characters, and link to the rest.`,
  )
  .describe('Markdown');
const sendAt = z
  .string()
  .max(100)
  .optional()
  .describe('A day and a time, in the site’s zone unless it names another. Left out, the message goes now.');

const IN_INDONESIAN = 'For those who registered in Indonesian. Without it, everyone gets `subject` and `text`.';
const unfinished = z.strictObject({
  subject,
  text,
  indonesian_subject: subject.default('').describe(IN_INDONESIAN),
  indonesian_text: text.default('').describe('Markdown. It goes with `indonesian_subject`.'),
  audience: audience.default('confirmed'),
});
const shownIn = language.optional().describe('As a guest who registered in it gets the mail. English by default.');
const finished = unfinished.extend({
  subject: subject.min(1, 'Write a subject.'),
  text: text.min(1, 'Write the message.'),
});
export type MessageContent = z.output<typeof unfinished>;

const version = z.int().min(0).max(1e9).describe('The one that was edited; 0 for a new message');

/** POST /operator/events/{slug}/messages/draft */
export const messageDraftRequest = unfinished.extend({ id: z.guid().describe('Chosen by the caller'), version });
export type MessageDraft = z.output<typeof messageDraftRequest>;

/** POST /operator/events/{slug}/messages */
export const sendMessageRequest = finished.extend({
  id: z.guid().optional().describe('Of a draft or a scheduled message, which this replaces'),
  version: version.optional(),
  send_at: sendAt,
});
export type SendMessage = z.output<typeof sendMessageRequest>;

/** POST /operator/events/{slug}/messages/preview */
export const messagePreviewRequest = unfinished.extend({ send_at: sendAt, language: shownIn });
export const messagePreviewAnswer = z.object({
  status: ok,
  html: z.string().describe('The mail, as a guest of that audience gets it'),
  text: z.string(),
  notes: z.array(z.object({ line: z.int().optional(), message: z.string() })).describe('What will not be as written'),
  people: z.int().describe('Who would get it now'),
  opted_out: z.int().describe('Left out at their own wish'),
  had_it: z.int().describe('Left out, since they were sent the same subject and text for this event'),
  send_at: instant.nullable(),
});
export type MessagePreview = Omit<z.output<typeof messagePreviewAnswer>, 'status'>;

/** POST /operator/events/{slug}/messages/test */
export const messageTestRequest = finished.extend({
  language: shownIn,
  to: staffEmail.optional().describe('With the operator’s token. Staff get it at their own address.'),
});

const guestMessage = z.object({
  id: z.string(),
  event_slug: z.string(),
  version: z.int(),
  subject: z.string(),
  text: z.string(),
  indonesian_subject: z.string().default(''),
  indonesian_text: z.string().default(''),
  audience,
  state: z.enum(['draft', 'scheduled', 'sending', 'sent', 'stopped', 'event_cancelled']),
  send_at: instant.nullable().describe('When it will go, or went'),
  updated_at: instant,
  progress: z.object({
    sent: z.int(),
    waiting: z.int(),
    failed: z.int(),
    skipped: z.int().describe('It was stopped, or they left, before their turn'),
    opted_out: z.int(),
  }),
});
export type GuestMessage = z.output<typeof guestMessage>;

export const messageAnswer = z.object({ status: ok, data: guestMessage });
export const sentMessageAnswer = messageAnswer.extend({
  repeated: z.boolean().describe('It had been sent or scheduled already, and nothing has changed'),
});
export type SentMessage = Omit<z.output<typeof sentMessageAnswer>, 'status'>;
export const messageListAnswer = z.object({
  status: ok,
  data: z.array(guestMessage.omit({ text: true, indonesian_text: true })),
});
export type ListedMessage = z.output<typeof messageListAnswer>['data'][number];
