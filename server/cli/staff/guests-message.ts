import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText } from '#server/core/content/decode-text.ts';
import { readUpTo } from '#server/core/content/disk.ts';
import { scalarOf, splitFile } from '#server/core/content/front-matter.ts';
import { formatRemark, reasonOf, Unreadable } from '#server/core/content/problem.ts';
import { UserError } from '#server/platform/user-error.ts';
import { testMailAnswer, testMailReportAnswer } from '#shared/contracts/admin.ts';
import { messagePreviewAnswer, sentMessageAnswer, type MessagePreview } from '#shared/contracts/guest-messages.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import type { Language } from '#shared/language.ts';
import type { Audience } from '#shared/rules/audiences.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { slugOf } from '../content/slug-of.ts';
import { CoreRefusal, withOperator, type OperatorClient } from '../operator-client.ts';
import { counted, print } from '../output.ts';

export type MessageOptions = {
  event: string;
  status?: Audience;
  at?: string;
  dryRun?: boolean;
  test?: string;
  indonesian?: string;
  language?: Language;
};
type MessageFile = { file: string; subject: string; text: string; firstLine: number };

const LARGEST_FILE = 100_000;
const TEST_WAIT = { pause: 250, times: 20 };
const HOW_TO_BEGIN = 'Begin the file with three lines: ---, then "subject: …", then ---.';

async function readMessageFile(file: string): Promise<MessageFile> {
  try {
    const text = decodeText(await readUpTo(file, LARGEST_FILE, () => 'This is too long for a mail. Link to the rest.'));
    const split =
      text.trim() === '' ? undefined : splitFile(text, (key) => (/^subject$/i.test(key) ? 'scalar' : undefined));
    if (!split) throw new Unreadable(`It has no subject. ${HOW_TO_BEGIN}`);
    const entry = split.entries.find(({ key }) => /^subject$/i.test(key));
    const others = split.entries
      .filter((each) => each !== entry)
      .map(({ key, line }) => ({
        field: key,
        line,
        message: 'The only field is one subject. Use --status and --at for the rest.',
      }));
    const problems = [...split.problems, ...others];
    if (problems.length > 0) throw new UserError(problems.map((each) => formatRemark({ ...each, file })).join('\n'));
    const subject = entry && scalarOf(entry.source, 'prose');
    if (!subject) throw new Unreadable(`It has no subject. ${HOW_TO_BEGIN}`);
    return { file, subject, text: split.body, firstLine: split.bodyLine };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(formatRemark({ file, message: reasonOf(error) }));
  }
}

function leftOut({ opted_out, had_it }: MessagePreview): string {
  const reasons = [opted_out > 0 && `${opted_out} opted out`, had_it > 0 && `${had_it} had it already`].filter(Boolean);
  return reasons.length > 0 ? ` Left out: ${reasons.join(', ')}.` : '';
}

async function reportOnTest(operator: OperatorClient, id: number, to: string): Promise<string> {
  for (let asked = 0; asked < TEST_WAIT.times; asked += 1) {
    await sleep(TEST_WAIT.pause);
    const { report } = await operator.call('GET', `/operator/message-tests/${id}`, testMailReportAnswer);
    if (report?.outcome === 'refused') throw new UserError(`The test was not sent. ${report.meaning}\n${report.reply}`);
    if (report?.outcome === 'written') return `SMTP_URL is not set, so the test to ${to} is in the site’s mailbox.`;
    if (report) return `The mail server accepted the test to ${to}.`;
  }
  return `The test to ${to} is waiting for the worker.`;
}

async function run(
  operator: OperatorClient,
  message: MessageFile,
  indonesian: MessageFile | undefined,
  options: MessageOptions,
): Promise<string> {
  const path = `/operator/events/${await slugOf(operator, 'events', options.event)}/messages`;
  const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
  const content = {
    subject: message.subject,
    text: message.text,
    audience: options.status,
    indonesian_subject: indonesian?.subject,
    indonesian_text: indonesian?.text,
  };
  const timed = { ...content, send_at: options.at };
  const previewIn = (language: Language | undefined): Promise<MessagePreview> =>
    operator.call('POST', `${path}/preview`, messagePreviewAnswer, { ...(options.dryRun ? timed : content), language });
  for (const [language, written] of [
    ['en', message],
    ['id', indonesian],
  ] as const) {
    if (!written) continue;
    for (const { line, message: note } of (await previewIn(language)).notes)
      print(formatRemark({ file: written.file, line: line && line + written.firstLine - 1, message: note }));
  }
  const preview = await previewIn(options.language);
  const people = (count: number): string => counted(count, 'person', 'people');

  if (options.test !== undefined) {
    const { id } = await operator.call('POST', `${path}/test`, testMailAnswer, {
      ...content,
      to: options.test,
      language: options.language,
    });
    return `${await reportOnTest(operator, id, options.test)} No guest was mailed.`;
  }
  if (options.dryRun) {
    const when = preview.send_at ? ` on ${formatDate(preview.send_at, time_zone)}` : '';
    return `${preview.text}\nWould go to ${people(preview.people)}${when}.${leftOut(preview)} Nothing was sent.`;
  }
  const { data, repeated } = await operator.call('POST', path, sentMessageAnswer, timed);
  const { sent, waiting, failed, skipped } = data.progress;
  if (data.state === 'scheduled' && data.send_at) {
    const when = `${repeated ? 'Already scheduled' : 'Scheduled'} for ${formatDate(data.send_at, time_zone)}.`;
    return `${when} It goes to whoever is in that audience then: ${people(preview.people)} now.${leftOut(preview)}`;
  }
  if (repeated)
    return `This message has gone already, and nobody gets it twice: ${sent} sent, ${waiting} waiting, ${failed} failed.`;
  return `Sending to ${people(sent + waiting + failed + skipped)}.${leftOut(preview)} Follow or stop it under Messages in the console.`;
}

export async function messageGuests(file: string, options: MessageOptions): Promise<void> {
  if (options.language && !options.dryRun && options.test === undefined)
    throw new UserError('--language chooses what --dry-run or --test shows, and not who is mailed. Nothing was sent.');
  const message = await readMessageFile(file);
  const indonesian = options.indonesian === undefined ? undefined : await readMessageFile(options.indonesian);
  const names: Partial<Record<string, string>> = {
    send_at: '--at',
    audience: '--status',
    to: '--test',
    indonesian_subject: options.indonesian,
    indonesian_text: options.indonesian,
  };
  try {
    await withOperator(async (operator) => print(await run(operator, message, indonesian, options)));
  } catch (error) {
    if (!(error instanceof CoreRefusal) || error.fields.length === 0) throw error;
    throw new UserError(error.fields.map(([field, words]) => `${names[field] ?? file}: ${words}`).join('\n'));
  }
}
