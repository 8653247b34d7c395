import type { SendMailOptions } from 'nodemailer';
import type { Core } from '#server/core/core.ts';
import type { Errand } from '#server/core/outbox/errands.ts';
import { doorUrl, signInUrl } from '#server/core/staff/sign-in-links.ts';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import type { Attempt } from '../courier.ts';
import { explainRefusal } from '../mail/explain-refusal.ts';
import { messageOptions } from '../mail/message-courier.ts';
import { classifyRefusal } from '../mail/refusals.ts';
import { doorMail, signInMail, testMail } from '../mail/staff-letters.ts';
import type { MailTransport } from '../mail/transport.ts';

export type ErrandAttempt = Attempt & { report?: TestMailReport };

async function compose(
  { db, settings, site, appSecret }: Core,
  { address, link_id, console_url, letter }: Errand,
): Promise<SendMailOptions> {
  if (letter) return { ...messageOptions(site, letter), to: address };
  if (!link_id || !console_url) return testMail(settings, address);
  const event = await db
    .selectFrom('sign_in_links')
    .innerJoin('events', 'events.id', 'event_id')
    .select(['slug', 'title', 'event_date'])
    .where('sign_in_links.id', '=', link_id)
    .executeTakeFirst();
  if (event) return doorMail(site, address, event, doorUrl(console_url, appSecret, link_id, event.slug));
  return signInMail(site, address, signInUrl(console_url, appSecret, link_id));
}

/** A test is tried once, since someone is waiting for the server's answer. */
export async function sendStaffMail(core: Core, transport: MailTransport, errand: Errand): Promise<ErrandAttempt> {
  const { kind, message_id, created_at } = errand;
  const messageId = `<${message_id}@${new URL(core.site.publicUrl).hostname}>`;
  try {
    await transport.send({ ...(await compose(core, errand)), messageId }, `${created_at.getTime()}-${message_id}`);
  } catch (error) {
    const { kind: refusal, cause } = classifyRefusal(error);
    if (kind === 'test') return { outcome: 'failed', cause, report: { outcome: 'refused', ...explainRefusal(error) } };
    return { outcome: refusal === 'no_such_mailbox' ? 'failed' : 'retry', cause };
  }
  if (kind !== 'test') return { outcome: 'sent' };
  return { outcome: 'sent', report: { outcome: core.settings.SMTP_URL ? 'accepted' : 'written' } };
}
