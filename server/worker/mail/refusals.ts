import { redact } from '#server/platform/redact.ts';

export type Refusal = {
  /** `ours` covers login, relaying and quota: an operator mends those, and the mail then goes. */
  kind: 'temporary' | 'ours' | 'no_such_mailbox' | 'permanent';
  cause: string;
};

const MAX_CAUSE_LENGTH = 300;
const OUR_FAULT = /relay|authenticat|authoris|authoriz|log ?in|credential|quota|limit|too many|sender|verif/i;
const NOT_ABOUT_THE_MAILBOX = /spam|block|policy|denied|listed|reputation|full/i;
// RFC 3463 and 7505: a bad mailbox, domain or syntax; a mailbox that moved; a domain without mail; a disabled mailbox.
const NO_SUCH_MAILBOX = new Set(['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1']);
const MAILBOX_REPLY_CODES = new Set([550, 551, 553]);

function kindOf(replyCode: number, command: string, reply: string): Refusal['kind'] {
  if (!(replyCode >= 500)) return 'temporary';
  if (command !== 'RCPT TO' && command !== 'DATA') return 'ours';
  const status = /\b5\.\d{1,3}\.\d{1,3}\b/.exec(reply)?.[0];
  const isAboutMailbox = command === 'RCPT TO' && status !== undefined && NO_SUCH_MAILBOX.has(status);
  // Postfix words an unknown user as "unknown in relay recipient table", so the status code outranks the words.
  if (isAboutMailbox && !/relaying|sender/i.test(reply)) return 'no_such_mailbox';
  if (OUR_FAULT.test(reply)) return 'ours';
  const isBareRefusal = command === 'RCPT TO' && status === undefined && MAILBOX_REPLY_CODES.has(replyCode);
  return isBareRefusal && !NOT_ABOUT_THE_MAILBOX.test(reply) ? 'no_such_mailbox' : 'permanent';
}

/** Sorts an error from nodemailer. In doubt it is not the mailbox, since that verdict takes a seat away. */
export function classifyRefusal(error: unknown): Refusal {
  if (!(error instanceof Error)) return { kind: 'temporary', cause: 'Unknown error' };
  const replyCode = 'responseCode' in error ? Number(error.responseCode) : Number.NaN;
  const command = 'command' in error ? String(error.command) : '';
  // Redacted first: an address may itself contain a word such as "sender".
  const cause = redact(error.message).slice(0, MAX_CAUSE_LENGTH);
  return { kind: kindOf(replyCode, command, cause), cause };
}
