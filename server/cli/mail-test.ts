import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { mailDirectory } from '#server/platform/config/mail-directory.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { UserError } from '#server/platform/user-error.ts';
import { createMailTransport, senderOf } from '#server/worker/mail/transport.ts';
import { explainRefusal } from './mail-advice.ts';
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
  const mail = {
    to,
    replyTo: settings.CONTACT_EMAIL,
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: `A test mail from ${settings.BRAND_NAME}`,
    text: 'This was sent with the same settings as the site’s other mail. There is nothing to do.\n',
  };
  try {
    await transport.send(mail, name);
  } catch (error) {
    throw settings.SMTP_URL ? new UserError(explainRefusal(error)) : error;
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
