import { redact } from '#server/platform/redact.ts';

export type Refusal = {
  /**
   * `ours` covers login, relaying and quota: an operator mends those, and the mail then goes.
   * `doubtful_mailbox` is one that the server cannot find for now, as with a mistyped domain.
   */
  kind: 'temporary' | 'doubtful_mailbox' | 'ours' | 'no_such_mailbox';
  cause: string;
  /** The server got as far as this mail's recipient or text. Any earlier fault would stop every mail alike. */
  reachedThisMail: boolean;
};

const MAX_CAUSE_LENGTH = 300;
const OUR_FAULT =
  /relay|authenticat|authori[sz]|log ?in|credential|quota|limit|exceeded|too many|sender|verif|suspended|encrypt|tls/i;
// RFC 3463 and 7505: a bad mailbox, domain or syntax; a mailbox that moved; a domain without mail; a disabled mailbox.
const NO_MAILBOX_STATUS = /\b(?:[45]\.1\.(?:[1236]|10)|5\.2\.1)\b/;
const NO_MAILBOX_WORDS =
  /(?:no such|unknown|invalid|bad) (?:user|mailbox|recipient|address)|(?:user|mailbox|recipient|address|domain) (?:is )?(?:unknown|unavailable|not found)|does(?: not|n't) exist|syntax error in recipient|unroute?able address/i;

function isAboutMailbox(command: string, reply: string): boolean {
  if (command !== 'RCPT TO' || /relaying|sender/i.test(reply)) return false;
  // Postfix words an unknown user as "unknown in relay recipient table", so the status code outranks the words.
  return NO_MAILBOX_STATUS.test(reply) || (NO_MAILBOX_WORDS.test(reply) && !OUR_FAULT.test(reply));
}

function kindOf(replyCode: number, command: string, reply: string): Refusal['kind'] {
  if (!(replyCode >= 500)) return isAboutMailbox(command, reply) ? 'doubtful_mailbox' : 'temporary';
  return isAboutMailbox(command, reply) ? 'no_such_mailbox' : 'ours';
}

/** Sorts an error from nodemailer. In doubt it is not the mailbox, since that verdict takes a seat away. */
export function classifyRefusal(error: unknown): Refusal {
  if (!(error instanceof Error)) return { kind: 'temporary', cause: 'Unknown error', reachedThisMail: false };
  const replyCode = 'responseCode' in error ? Number(error.responseCode) : Number.NaN;
  const command = 'command' in error ? String(error.command) : '';
  // Redacted first: an address may itself contain a word such as "sender".
  const cause = redact(error.message).slice(0, MAX_CAUSE_LENGTH);
  return {
    kind: kindOf(replyCode, command, cause),
    cause,
    reachedThisMail: replyCode >= 400 && ['RCPT TO', 'DATA'].includes(command),
  };
}
