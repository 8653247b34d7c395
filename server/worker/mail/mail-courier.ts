import type { SendMailOptions } from 'nodemailer';
import type { Core } from '#server/core/core.ts';
import type { OutboxRow } from '#server/core/db/schema.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';
import { releaseUnreachable, startHold } from '#server/core/registrations/holds.ts';
import type { Attempt, Courier } from '../courier.ts';
import { leadLetter } from './lead-letter.ts';
import { letterHtml, letterText, type Letter } from './letter.ts';
import { classifyRefusal } from './refusals.ts';
import { isRegistrantMail, registrantMail } from './registrant-letters.ts';
import { createMailTransport } from './transport.ts';

function compose(
  { settings, site, appSecret }: Core,
  delivery: OutboxRow,
  subject: DeliverySubject,
): SendMailOptions | undefined {
  const fromLetter = (letter: Letter): SendMailOptions => ({
    from: settings.MAIL_FROM ?? { name: site.brandName, address: site.contactEmail },
    // The same on every attempt, so that a receiving server can drop a repeat.
    messageId: `<${delivery.message_id}@${new URL(site.publicUrl).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: letter.subject,
    text: letterText(letter, site),
    html: letterHtml(letter, site),
  });

  if ('lead' in subject) {
    const { lead } = subject;
    return {
      ...fromLetter(leadLetter(lead, site)),
      to: settings.LEADS_EMAIL ?? site.contactEmail,
      replyTo: { name: lead.full_name, address: lead.email },
    };
  }
  if (!isRegistrantMail(delivery.kind)) throw new Error(`This release cannot write a mail of kind ${delivery.kind}`);
  const occasion = { ...subject, site, appSecret, holdDuration: settings.CONFIRMATION_TTL, now: Date.now() };
  const mail = registrantMail(delivery.kind, occasion);
  return (
    mail && {
      ...fromLetter(mail.letter),
      to: { name: subject.registration.fullname, address: subject.registration.email },
      replyTo: site.contactEmail,
      icalEvent: mail.invite && { ...mail.invite, filename: 'invite.ics' },
    }
  );
}

export function createMailCourier(core: Core): Courier {
  const transport = createMailTransport(core.settings);

  async function attempt(delivery: OutboxRow, subject: DeliverySubject): Promise<Attempt> {
    const mail = compose(core, delivery, subject);
    if (!mail) return { outcome: 'skipped' };
    const registration = 'registration' in subject ? subject.registration : undefined;
    try {
      await transport.send(mail, `${delivery.created_at.getTime()}-${delivery.message_id}`);
    } catch (error) {
      const { kind, cause } = classifyRefusal(error);
      const outcome = kind === 'no_such_mailbox' ? 'failed' : 'retry';
      const losesSeat = registration && (kind === 'no_such_mailbox' || kind === 'doubtful_mailbox');
      return { outcome, cause, consequence: losesSeat ? (tx) => releaseUnreachable(tx, registration) : undefined };
    }
    const carriesLink = delivery.kind === 'confirm' || delivery.kind === 'seat_offer';
    if (!carriesLink || !registration) return { outcome: 'sent' };
    return { outcome: 'sent', consequence: (tx) => startHold(tx, registration.id, core.settings.CONFIRMATION_TTL) };
  }

  return { channel: 'mail', concurrency: core.settings.SMTP_CONNECTIONS, attempt, close: transport.close };
}
