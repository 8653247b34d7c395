// Messages to guests, and certificates, go past the queue and on connections of their own, so that no other mail waits.
import { SpanKind } from '@opentelemetry/api';
import type { SendMailOptions } from 'nodemailer';
import { certificateMail } from '#server/core/certificates/mail.ts';
import type { Core } from '#server/core/core.ts';
import type { OutboxRow } from '#server/core/db/schema.ts';
import { letterHtml, letterText, type WrittenLetter } from '#server/core/mail/write-letter.ts';
import { messageMail, noteOptedOut, putOff, takeMessageDeliveries } from '#server/core/messages/deliveries.ts';
import type { DeliverySubject } from '#server/core/outbox/subjects.ts';
import { inSpan } from '#server/platform/tracing/spans.ts';
import type { Site } from '#shared/site.ts';
import type { Attempt, Courier } from '../courier.ts';
import { repeat, type Stop } from '../repeat.ts';
import { classifyRefusal } from './refusals.ts';
import { createMailTransport, type MailTransport } from './transport.ts';

const POLL_INTERVAL = 500;
const TAKEN_FOR_EACH_CONNECTION = 10;

/** With the headers of RFC 8058. The address is `prepared`, since a receiver may not take one that is folded. */
export function messageOptions(site: Site, letter: WrittenLetter): SendMailOptions {
  return {
    replyTo: site.contactEmail,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'List-Unsubscribe': { prepared: true, value: `<${letter.wayOut?.url}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    subject: letter.subject,
    text: letterText(letter, site),
    html: letterHtml(letter, site),
  };
}

async function compose(
  core: Core,
  delivery: OutboxRow,
  subject: DeliverySubject,
): Promise<SendMailOptions | 'overtaken' | 'opted_out'> {
  if ('leads' in subject) return 'overtaken';
  const { site } = core;
  if (delivery.kind === 'message') {
    const mail = await messageMail(core, delivery, subject);
    return typeof mail === 'string' ? mail : { ...messageOptions(site, mail.letter), to: mail.to };
  }
  const mail = await certificateMail(core, subject.registration);
  if (!mail) return 'overtaken';
  return {
    to: mail.to,
    replyTo: site.contactEmail,
    headers: { 'Auto-Submitted': 'auto-generated' },
    subject: mail.letter.subject,
    text: letterText(mail.letter, site),
    html: letterHtml(mail.letter, site),
    attachments: [mail.file],
  };
}

/** A refusal takes nobody's seat: only mail about that seat may. */
export async function attemptInLane(
  core: Core,
  transport: MailTransport,
  delivery: OutboxRow,
  subject: DeliverySubject,
): Promise<Attempt> {
  const mail = await compose(core, delivery, subject);
  if (mail === 'overtaken') return { outcome: 'skipped' };
  if (mail === 'opted_out') return { outcome: 'skipped', consequence: (tx) => noteOptedOut(tx, delivery) };
  const { message_id, created_at } = delivery;
  const messageId = `<${message_id}@${new URL(core.site.publicUrl).hostname}>`;
  try {
    await transport.send({ ...mail, messageId }, `${created_at.getTime()}-${message_id}`);
    return { outcome: 'sent' };
  } catch (error) {
    const { kind, cause } = classifyRefusal(error);
    if (kind === 'full_mailbox' || kind === 'doubtful_mailbox') await putOff(core.db, delivery);
    return { outcome: kind === 'no_such_mailbox' ? 'failed' : 'retry', cause };
  }
}

export function startMessageLane(core: Core, consume: (courier: Courier, deliveryId: number) => Promise<void>): Stop {
  const { db, log, settings } = core;
  const concurrency = Math.max(1, Math.floor(settings.SMTP_CONNECTIONS / 2));
  const transport = createMailTransport({ ...settings, SMTP_CONNECTIONS: concurrency });
  const courier: Courier = {
    channel: 'mail',
    concurrency,
    attempt: (delivery, subject) => attemptInLane(core, transport, delivery, subject),
    close: transport.close,
  };

  const stop = repeat('send-messages', POLL_INTERVAL, log, async (stopping) => {
    while (!stopping.aborted) {
      const ids = await takeMessageDeliveries(db, concurrency * TAKEN_FOR_EACH_CONNECTION);
      if (ids.length === 0) return;
      const shared = ids.values();
      const work = async (): Promise<void> => {
        for (const id of shared) {
          if (!stopping.aborted)
            await inSpan('process message', { kind: SpanKind.CONSUMER }, () => consume(courier, id));
        }
      };
      await Promise.all(Array.from({ length: concurrency }, work));
    }
  });
  return () => stop().finally(courier.close);
}
