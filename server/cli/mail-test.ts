import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { mailDirectory } from '#server/platform/config/mail-directory.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { UserError } from '#server/platform/user-error.ts';
import { explainRefusal } from '#server/worker/mail/explain-refusal.ts';
import { testMail } from '#server/worker/mail/staff-letters.ts';
import { createMailTransport, senderOf } from '#server/worker/mail/transport.ts';
import { print } from './output.ts';
import { readAddress } from './staff/erase.ts';

const EXAMPLE = 'gardawan mail test sari@example.com';

/** Goes past the outbox and the queue, so that the answer is the mail server's own and comes now. */
export async function sendTestMail(typed: string): Promise<void> {
  const to = readRecipient(typed);
  const settings = readSettings(process.env);
  if (!settings.SMTP_URL && (settings.CORE_API_URL || settings.DATABASE_URL)) {
    throw new UserError(
      'SMTP_URL is not set here, so nothing was sent. Run this where the worker’s settings are, such as in its container.',
    );
  }

  const name = `${Date.now()}-${randomUUID()}`;
  const transport = createMailTransport(settings);
  try {
    await transport.send(testMail(settings, to), name);
  } catch (error) {
    if (!settings.SMTP_URL) throw error;
    const { reply, meaning, check } = explainRefusal(error);
    throw new UserError(`The mail was not sent.\n  Reply:   ${reply}\n  Meaning: ${meaning}\n  Check:   ${check}`);
  } finally {
    transport.close();
  }

  if (!settings.SMTP_URL) {
    print(`SMTP_URL is not set, so the mail was written to ${path.join(mailDirectory(settings), `${name}.eml`)}`);
    return;
  }
  const sender = senderOf(settings);
  const from = typeof sender === 'string' ? sender : `${sender.name} <${sender.address}>`;
  print(`${new URL(settings.SMTP_URL).host} accepted a mail from ${from} to ${to}.`);
  print('If it does not arrive, look in the spam folder and the provider’s log, and check SPF, DKIM and DMARC.');
}

function readRecipient(typed: string): string {
  try {
    return readAddress(typed);
  } catch {
    throw new UserError(`That is not one email address. Example: ${EXAMPLE}`);
  }
}
