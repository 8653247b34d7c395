import { once } from 'node:events';
import type { Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer, type SMTPServerOptions, type SMTPServerSession } from 'smtp-server';
import { createMailbox, type Mailbox } from './mailbox.ts';
import { reservePort } from './ports.ts';

export type SmtpReply = { code: number; text: string };
export type Delivery = { recipients: string[]; raw: Buffer; greeting: string; isEncrypted: boolean };

/** With `tls` it offers STARTTLS. With `password` it wants a login, and takes one in clear too. */
export type SmtpOptions = { tls?: { key: Buffer; cert: Buffer }; password?: string };

export type SmtpScript = {
  /** Milliseconds between receiving a mail and accepting it. */
  delay?: number;
  /** The answer to RCPT TO. */
  refuse?: (recipient: string) => SmtpReply | undefined;
  /** The answer to MAIL FROM. */
  refuseSender?: SmtpReply;
  /** The answer to the mail's text. */
  refuseText?: SmtpReply;
  /** Runs once the mail is stored, before the client hears that it was accepted. */
  onAccept?: (delivery: Delivery) => Promise<unknown> | void;
};

export type Smtp = {
  url: string;
  mailbox: Mailbox;
  deliveries: Delivery[];
  /** Every recipient that was asked for, refused or not. */
  attempts: string[];
  /** Every password that it was sent. */
  passwords: string[];
  /** Replaces the behaviour; `{}` accepts everything at once. */
  script: (script: SmtpScript) => void;
  /** Drops every connection and refuses new ones. */
  down: () => Promise<void>;
  up: () => Promise<void>;
  stop: () => Promise<void>;
};

function asError(refusal: SmtpReply | undefined): Error | undefined {
  return refusal && Object.assign(new Error(refusal.text), { responseCode: refusal.code });
}

/** A real SMTP server in this process, whose faults can be scripted. */
export async function startSmtp({ tls, password }: SmtpOptions = {}): Promise<Smtp> {
  const port = await reservePort();
  const deliveries: Delivery[] = [];
  const attempts: string[] = [];
  const passwords: string[] = [];
  const sockets = new Set<Socket>();
  let script: SmtpScript = {};
  let server: SMTPServer | undefined;

  async function accept(session: SMTPServerSession, stream: NodeJS.ReadableStream): Promise<void> {
    const recipients = session.envelope.rcptTo.map(({ address }) => address);
    const raw = await buffer(stream);
    const delivery = { recipients, raw, greeting: session.hostNameAppearsAs, isEncrypted: session.secure };
    const refusal = asError(script.refuseText);
    if (refusal) throw refusal;
    if (script.delay) await sleep(script.delay);
    deliveries.push(delivery);
    await script.onAccept?.(delivery);
  }

  const options: SMTPServerOptions = {
    ...tls,
    authOptional: !password,
    allowInsecureAuth: true,
    disabledCommands: [...(tls ? [] : ['STARTTLS']), ...(password ? [] : ['AUTH'])],
    onAuth(login, _session, answer) {
      passwords.push(login.password ?? '');
      answer(null, { user: login.password === password ? login.username : undefined });
    },
    disableReverseLookup: true,
    onMailFrom: (_sender, _session, answer) => answer(asError(script.refuseSender)),
    onRcptTo({ address }, _session, answer) {
      attempts.push(address);
      answer(asError(script.refuse?.(address)));
    },
    onData(stream, session, answer) {
      accept(session, stream).then(() => answer(), answer);
    },
  };

  async function up(): Promise<void> {
    if (server) return;
    server = new SMTPServer({ ...options });
    // Tests kill clients in mid-sentence on purpose.
    server.on('error', () => undefined);
    server.server.on('connection', (socket: Socket) => {
      sockets.add(socket.setNoDelay());
      socket.once('close', () => sockets.delete(socket));
    });
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }

  async function down(): Promise<void> {
    if (!server) return;
    const closed = once(server.server.close(), 'close');
    server = undefined;
    for (const socket of sockets) socket.destroy();
    await closed;
  }

  await up();
  return {
    url: `smtp://127.0.0.1:${port}`,
    mailbox: createMailbox(() => deliveries.map(({ raw }) => raw)),
    deliveries,
    attempts,
    passwords,
    script: (next) => void (script = next),
    down,
    up,
    stop: down,
  };
}
