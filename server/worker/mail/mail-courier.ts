import type { SendMailOptions } from 'nodemailer';
import type { Core } from '#server/core/core.ts';
import type { OutboxRow, RegistrationRow } from '#server/core/db/schema.ts';
import { ticketPng } from '#server/core/door/ticket.ts';
import { holdOf } from '#server/core/events/options.ts';
import { TICKET_PICTURE, type Letter } from '#server/core/mail/letter.ts';
import { isRegistrantMail, registrantMail } from '#server/core/mail/registrant-letters.ts';
import { letterHtml, letterText } from '#server/core/mail/write-letter.ts';
import { hasSentMailSince } from '#server/core/outbox/deliveries.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';
import { linkWasSent, mailWasGivenUp, stopWaitingFor } from '#server/core/registrations/holds.ts';
import { joinLinkOf } from '#server/core/webinars/join-link.ts';
import type { Attempt, Courier } from '../courier.ts';
import { digestLetter, leadLetter } from './lead-letter.ts';
import { attemptInLane } from './message-courier.ts';
import { classifyRefusal, type SmtpRefusal } from './refusals.ts';
import { createMailTransport } from './transport.ts';

const messageIdOf = ({ digest_id, message_id }: OutboxRow): string => digest_id ?? message_id;

function compose(
  { settings, site, appSecret }: Core,
  delivery: OutboxRow,
  subject: DeliverySubject,
): SendMailOptions | undefined {
  const fromLetter = (letter: Letter): SendMailOptions => ({
    // The same on every attempt, so that a receiving server can drop a repeat.
    messageId: `<${messageIdOf(delivery)}@${new URL(site.publicUrl).hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: letter.subject,
    text: letterText(letter, site),
    html: letterHtml(letter, site),
  });

  if ('leads' in subject) {
    const [lead, ...others] = subject.leads;
    const to = settings.LEADS_EMAIL ?? site.contactEmail;
    if (others.length > 0) return { ...fromLetter(digestLetter(subject.leads, site, settings.CONSOLE_URL)), to };
    return {
      ...fromLetter(leadLetter(lead, site, settings.CONSOLE_URL)),
      to,
      replyTo: { name: lead.full_name, address: lead.email },
    };
  }
  if (!isRegistrantMail(delivery.kind)) throw new Error(`This release cannot write a mail of kind ${delivery.kind}`);
  const occasion = {
    ...subject,
    before: delivery.particulars_before,
    site,
    appSecret,
    joinLink: joinLinkOf({ site, appSecret }, subject.registration),
    holdDuration: holdOf(subject.event, settings.CONFIRMATION_TTL),
    now: Date.now(),
  };
  const mail = registrantMail(delivery.kind, occasion);
  return (
    mail && {
      ...fromLetter(mail.letter),
      to: mail.to,
      replyTo: site.contactEmail,
      attachments: mail.ticket && [{ filename: 'ticket.png', content: ticketPng(mail.ticket), cid: TICKET_PICTURE }],
      icalEvent: mail.invite && { ...mail.invite, filename: 'invite.ics' },
    }
  );
}

/** The mails that a registration cannot go on without. */
const LINK_KINDS = new Set(['confirm', 'seat_offer', 'verify']);

export function createMailCourier(core: Core): Courier {
  const { db, settings } = core;
  const transport = createMailTransport(settings);

  /** Whether all mail is stopped, as far as anyone can tell, and not this one alone. */
  async function isOutage({ failing_since }: OutboxRow, { kind, reachedThisMail }: SmtpRefusal): Promise<boolean> {
    if (kind === 'full_mailbox') return false;
    return !reachedThisMail || !failing_since || !(await hasSentMailSince(db, failing_since));
  }

  async function refused(delivery: OutboxRow, refusal: SmtpRefusal, registration?: RegistrationRow): Promise<Attempt> {
    const { kind, cause } = refusal;
    const outcome = kind === 'no_such_mailbox' ? 'failed' : 'retry';
    if (!registration) return { outcome, cause };
    if (kind === 'no_such_mailbox' || kind === 'doubtful_mailbox') {
      return { outcome, cause, consequence: (tx) => mailWasGivenUp(tx, registration, 'bounce') };
    }
    if (!LINK_KINDS.has(delivery.kind)) return { outcome, cause };
    const outage = await isOutage(delivery, refusal);
    if (delivery.kind === 'verify') {
      if (!outage) await stopWaitingFor(db, registration);
      // It holds no seat, so it can wait for as long as the outage lasts.
      return { outcome, cause, persists: outage };
    }
    return { outcome, cause, consequence: (tx) => mailWasGivenUp(tx, registration, outage ? 'strand' : 'drop_hold') };
  }

  async function attempt(delivery: OutboxRow, subject: DeliverySubject): Promise<Attempt> {
    // The relay of the release before puts these in the queue.
    if (delivery.kind === 'message' || delivery.kind === 'certificate')
      return attemptInLane(core, transport, delivery, subject);
    const mail = compose(core, delivery, subject);
    if (!mail) return { outcome: 'skipped' };
    const registration = 'registration' in subject ? subject.registration : undefined;
    try {
      await transport.send(mail, `${delivery.created_at.getTime()}-${messageIdOf(delivery)}`);
    } catch (error) {
      return refused(delivery, classifyRefusal(error), registration);
    }
    if ('leads' in subject || !LINK_KINDS.has(delivery.kind)) return { outcome: 'sent' };
    const hold = holdOf(subject.event, settings.CONFIRMATION_TTL);
    return { outcome: 'sent', consequence: (tx) => linkWasSent(tx, subject.registration, hold) };
  }

  return { channel: 'mail', concurrency: settings.SMTP_CONNECTIONS, attempt, close: transport.close };
}
