import type { SendMailOptions } from 'nodemailer';
import type { Core } from '#server/core/core.ts';
import type { Errand } from '#server/core/outbox/errands.ts';
import { signInUrl } from '#server/core/staff/sign-in-links.ts';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import type { Attempt } from '../courier.ts';
import { explainRefusal } from '../mail/explain-refusal.ts';
import { messageOptions } from '../mail/message-courier.ts';
import { classifyRefusal } from '../mail/refusals.ts';
import { signInMail, testMail } from '../mail/staff-letters.ts';
import type { MailTransport } from '../mail/transport.ts';

export type ErrandAttempt = Attempt & { report?: TestMailReport };

function compose(
  { settings, site, appSecret }: Core,
  { address, link_id, console_url, letter }: Errand,
): SendMailOptions {
  if (letter) return { ...messageOptions(site, letter), to: address };
  if (!link_id || !console_url) return testMail(settings, address);
  return signInMail(site, address, signInUrl(console_url, appSecret, link_id));
}

/** A test is tried once, since someone is waiting for the server's answer. */
export async function sendStaffMail(core: Core, transport: MailTransport, errand: Errand): Promise<ErrandAttempt> {
  const { kind, message_id, created_at } = errand;
  const messageId = `<${message_id}@${new URL(core.site.publicUrl).hostname}>`;
  try {
    await transport.send({ ...compose(core, errand), messageId }, `${created_at.getTime()}-${message_id}`);
  } catch (error) {
    const { kind: refusal, cause } = classifyRefusal(error);
    if (kind === 'test') return { outcome: 'failed', cause, report: { outcome: 'refused', ...explainRefusal(error) } };
    return { outcome: refusal === 'no_such_mailbox' ? 'failed' : 'retry', cause };
  }
  if (kind !== 'test') return { outcome: 'sent' };
  return { outcome: 'sent', report: { outcome: core.settings.SMTP_URL ? 'accepted' : 'written' } };
}
