// A message before it goes: its text read, its time, its preview and its test.
import { Failure } from '#server/platform/http/failure.ts';
import type { MessageContent, MessagePreview } from '#shared/contracts/guest-messages.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, pathIn, type Language } from '#shared/language.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { audit } from '../audit/audit.ts';
import { quoted, reasonOf, type Remark } from '../content/problem.ts';
import { readDate, type WrittenDate } from '../content/read-date.ts';
import type { Compile } from '../content/text/compiler.ts';
import type { Core } from '../core.ts';
import type { EventRow } from '../db/schema.ts';
import { eventUrl } from '../events/calendar.ts';
import { letterHtml, letterText, type WrittenLetter } from '../mail/write-letter.ts';
import { deadSiteLinks } from '../publishing/site-links.ts';
import type { Actor } from '../staff/actor.ts';
import { eventIn } from '../translations/words.ts';
import { countAudience, statusOf } from './audience.ts';
import { FRAMES, messageLetter } from './letter.ts';
import { toMailBody, type MailBody } from './mail-body.ts';

export type Writer = Core & { compile: Compile };

const PLACEHOLDER = /\{\{[^{}\n]{1,40}\}\}|\{(?:first_?|full_?)?name\}|\*\|\w{1,40}\|\*/i;

export const invalid = (field: string, message: string): Failure =>
  new Failure('invalid', message, { fields: { [field]: message } });

export function readSendAt(written: string | undefined, timeZone: string): Date | null {
  if (written === undefined) return null;
  if (written.trim() === '') throw invalid('send_at', 'Give the day and the time.');
  let read: WrittenDate;
  try {
    read = readDate(written.trim(), timeZone);
  } catch (error) {
    throw invalid('send_at', reasonOf(error));
  }
  if (!read.hasTime) throw invalid('send_at', `${quoted(written)} has no time of day. Add one, such as 09:00.`);
  return read.instant;
}

export function refusePast(sendAt: Date | null, timeZone: string): void {
  if (!sendAt || sendAt.getTime() > Date.now()) return;
  throw invalid('send_at', `${formatDate(sendAt, timeZone)} has passed. Choose a later time, or send it now.`);
}

async function readBody(
  { db, site, compile }: Writer,
  event: EventRow,
  content: MessageContent,
  field: 'text' | 'indonesian_text',
): Promise<{ body: MailBody; notes: Remark[] }> {
  const compiled = await compile({ format: 'markdown', text: content[field] });
  if (compiled.refusal) throw invalid(field, compiled.refusal.message);
  const { body, notes } = toMailBody(compiled, eventUrl(event, site));
  const page = { kind: 'events', slug: event.slug, sitePaths: compiled.sitePaths } as const;
  return { body, notes: [...notes, ...(await deadSiteLinks(db, page, new Set()))] };
}

/** For a mail that will be sent. */
export async function readFinishedBodies(
  writer: Writer,
  event: EventRow,
  content: MessageContent,
): Promise<{ body: MailBody; indonesian_body: MailBody | null }> {
  async function read(field: 'text' | 'indonesian_text'): Promise<MailBody> {
    const { body } = await readBody(writer, event, content, field);
    if (body.text === '') throw invalid(field, 'Nothing of this text would appear. Write some words.');
    return body;
  }
  const { indonesian_subject: subject, indonesian_text: text } = content;
  if (text && !subject)
    throw invalid('indonesian_subject', 'Write the Indonesian subject too, or empty the Indonesian message.');
  if (subject && !text) throw invalid('indonesian_text', 'Write the Indonesian message too, or empty its subject.');
  return { body: await read('text'), indonesian_body: text ? await read('indonesian_text') : null };
}

/** With the subject and text that a guest of that language gets. */
function contentIn(language: Language, content: MessageContent): MessageContent {
  const { indonesian_subject: subject, indonesian_text: text } = content;
  return language === 'id' && (subject || text) ? { ...content, subject, text } : content;
}

/** As someone in that audience gets it. Its opt-out link is nobody's. */
function sampleLetter(
  { site }: Core,
  event: EventRow,
  content: MessageContent,
  body: MailBody,
  language: Language,
): WrittenLetter {
  const status = statusOf(content.audience);
  const now = new Date();
  const name = status === 'pending' || status === 'waiting' ? '' : FRAMES[language].theirName;
  const registration = {
    status,
    language,
    approved_at: status === 'in_review' ? null : now,
    confirmed_at: status === 'confirmed' ? now : null,
  };
  return messageLetter(content.subject, body, {
    event,
    registration,
    site,
    name,
    optOutUrl: site.publicUrl + pathIn(language, '/opt-out/test'),
  });
}

/** What the pipeline cannot know to be amiss. */
function cautions({ subject, text }: MessageContent, event: EventRow, { details }: WrittenLetter): Remark[] {
  const placeholder = PLACEHOLDER.exec(`${subject}\n${text}`)?.[0];
  const isWithheld = (secret: string | null): boolean =>
    secret !== null && text.includes(secret) && !details.some(({ value }) => value.includes(secret));
  const venues = LANGUAGES.map((language) => eventIn(event, language).event_location);
  return [
    placeholder && `${quoted(placeholder)} is sent as it stands. The mail begins with a greeting of its own.`,
    isWithheld(event.join_url) &&
      (details.some(({ url }) => url?.includes('/join/'))
        ? 'The text holds the meeting’s address. Guests who use it, and not their own join link, are not counted as attending.'
        : 'The text holds the join link, which these guests have not been given.'),
    event.approval &&
      !details.some(({ value }) => venues.includes(value)) &&
      venues.some(isWithheld) &&
      'The text names the venue, which these guests have not been told.',
  ].flatMap((message) => (message ? [{ message }] : []));
}

export async function previewMessage(
  writer: Writer,
  event: EventRow,
  { send_at, language = DEFAULT_LANGUAGE, ...content }: MessageContent & { send_at?: string; language?: Language },
): Promise<MessagePreview> {
  const { db, site } = writer;
  const sendAt = readSendAt(send_at, site.timeZone);
  refusePast(sendAt, site.timeZone);
  const shown = contentIn(language, content);
  const { body, notes } = await readBody(writer, event, content, shown === content ? 'text' : 'indonesian_text');
  const letter = sampleLetter(writer, event, shown, body, language);
  return {
    html: letterHtml(letter, site),
    text: letterText(letter, site),
    notes: [...notes, ...cautions(shown, event, letter)],
    ...(await countAudience(db, { ...content, event_id: event.id })),
    send_at: sendAt?.toISOString() ?? null,
  };
}

/** Gives the number under which the worker reports on it. */
export async function testMessage(
  writer: Writer,
  actor: Actor,
  event: EventRow,
  { to, language = DEFAULT_LANGUAGE, ...content }: MessageContent & { to?: string; language?: Language },
): Promise<number> {
  const address = actor.staff?.email ?? to;
  if (!address) throw invalid('to', 'Give the address that the test goes to.');
  if (to && to.toLowerCase() !== address.toLowerCase()) throw invalid('to', 'A test goes to your own address.');
  const { body, indonesian_body } = await readFinishedBodies(writer, event, content);
  const sample = sampleLetter(
    writer,
    event,
    contentIn(language, content),
    (language === 'id' && indonesian_body) || body,
    language,
  );
  const letter = { ...sample, subject: `[Test] ${sample.subject}` };
  return writer.db.transaction().execute(async (tx) => {
    await audit(tx, actor, { action: 'message.tested', page: { kind: 'events', slug: event.slug } });
    const { id } = await tx
      .insertInto('errands')
      .values({ kind: 'test', address, letter })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}
