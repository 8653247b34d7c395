import { mkdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { SpanKind } from '@opentelemetry/api';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { mailDirectory } from '#server/platform/config/mail-directory.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import { inSpan } from '#server/platform/tracing/spans.ts';
import { greetingName, requiresTls } from './smtp-options.ts';

export type MailTransport = {
  /** Resolves once the mail is accepted. `name` is the same for every attempt at one mail. */
  send: (mail: SendMailOptions, name: string) => Promise<void>;
  close: () => void;
};

const NO_OUTSIDE_CONTENT = { disableFileAccess: true, disableUrlAccess: true };

/** The sender of every mail that names none. */
export function senderOf(settings: Settings): string | { name: string; address: string } {
  return settings.MAIL_FROM ?? { name: settings.BRAND_NAME, address: settings.CONTACT_EMAIL };
}

function smtpTransport(url: string, settings: Settings): MailTransport {
  const { SMTP_CONNECTIONS, SMTP_TIMEOUT } = settings;
  const pool = createTransport({
    url,
    name: greetingName(settings),
    requireTLS: requiresTls(url, settings),
    pool: true,
    maxConnections: SMTP_CONNECTIONS,
    maxRequeues: 1,
    connectionTimeout: SMTP_TIMEOUT,
    greetingTimeout: SMTP_TIMEOUT,
    socketTimeout: SMTP_TIMEOUT,
    dnsTimeout: SMTP_TIMEOUT,
    ...NO_OUTSIDE_CONTENT,
  });
  return {
    async send(mail) {
      // The timeouts above are for each step; this one is for a server that trickles.
      await inSpan('SMTP send', { kind: SpanKind.CLIENT }, () =>
        withDeadline(pool.sendMail(mail), 4 * SMTP_TIMEOUT, 'The mail server'),
      );
    },
    close: () => pool.close(),
  };
}

function fileTransport(directory: string): MailTransport {
  const composer = createTransport({ streamTransport: true, buffer: true, newline: 'windows', ...NO_OUTSIDE_CONTENT });
  return {
    async send(mail, name) {
      const { message } = await composer.sendMail(mail);
      const file = path.join(directory, `${name}.eml`);
      await mkdir(directory, { recursive: true, mode: 0o700 });
      // Renamed into place, so that a reader never sees half a mail.
      await writeFile(`${file}.part`, message);
      await rename(`${file}.part`, file);
    },
    close: () => composer.close(),
  };
}

export function createMailTransport(settings: Settings): MailTransport {
  const { SMTP_URL } = settings;
  const { send, close } = SMTP_URL ? smtpTransport(SMTP_URL, settings) : fileTransport(mailDirectory(settings));
  return { send: (mail, name) => send({ from: senderOf(settings), ...mail }, name), close };
}
