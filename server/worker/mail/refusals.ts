import { redact } from '#server/platform/redact.ts';

export type SmtpRefusal = {
  /**
   * `ours` covers login, relaying and quota: an operator mends those, and the mail then goes.
   * `doubtful_mailbox` is one that the server cannot find for now, as with a mistyped domain.
   * `full_mailbox` exists, and says nothing about other mail.
   */
  kind: 'temporary' | 'doubtful_mailbox' | 'full_mailbox' | 'ours' | 'no_such_mailbox';
  cause: string;
  /** The server got as far as this mail's recipient or text. Any earlier fault would stop every mail alike. */
  reachedThisMail: boolean;
};

const MAX_CAUSE_LENGTH = 300;
const OUR_FAULT =
  /relay|authenticat|authori[sz]|log ?in|credential|quota|limit|exceeded|too many|sender|verif|suspended|encrypt|tls/i;
const ABOUT_US = /relaying|sender|client host|helo command/i;
// Only straight after the reply code: further on, 5.1.1 may be part of an IP address.
const ENHANCED_STATUS = /\b[45]\d\d[ -]#?([45]\.\d{1,3}\.\d{1,3})\b/;
// RFC 3463 and 7505: a bad mailbox, domain or syntax; a mailbox that moved; a domain without mail; a disabled mailbox.
const NO_MAILBOX_STATUS = /^(?:[45]\.1\.(?:[1236]|10)|5\.2\.1)$/;
const NO_MAILBOX_WORDS =
  /(?:no such|unknown|invalid|bad) (?:user|mailbox|recipient|address|rcpt to address)|(?:user|mailbox|recipient|address|domain) (?:is )?(?:unknown|unavailable|not found)|does(?: not|n't) exist|syntax error in recipient|unroute?able address/i;
const FULL_MAILBOX = /\b[45]\d\d[ -]#?[45]\.2\.2\b|mailbox (?:is )?full/i;
// Amazon SES parses addresses only once it has the text. Ours were checked at start, which leaves the recipient's.
const ILLEGAL_ADDRESS =
  /transaction failed: (?:illegal (?:email )?address|invalid domain name|missing final '@domain'|(?:local address|domain) (?:contains|starts with|ends with))/i;
// Nodemailer's own words for a recipient that it cannot put in an envelope.
const UNWRITABLE_RECIPIENT = /^(?:Invalid recipient|No recipients defined)/;

/** What nodemailer tells of a failure. `replyCode` is 0 when the server gave no reply. */
export type SmtpFacts = { code: string; command: string; replyCode: number; message: string };

export function factsOf(error: unknown): SmtpFacts {
  if (!(error instanceof Error)) return { code: '', command: '', replyCode: 0, message: 'Unknown error' };
  return {
    code: 'code' in error ? String(error.code) : '',
    command: 'command' in error ? String(error.command) : '',
    replyCode: ('responseCode' in error && Number(error.responseCode)) || 0,
    message: error.message,
  };
}

function isAboutMailbox(command: string, reply: string): boolean {
  if (command === 'DATA') return ILLEGAL_ADDRESS.test(reply);
  if (command !== 'RCPT TO' || ABOUT_US.test(reply)) return false;
  const status = ENHANCED_STATUS.exec(reply)?.[1] ?? '';
  // Microsoft words an address that is not in its directory as "Access denied". It uses 5.4.1 for relaying too.
  if (status === '5.4.1') return /recipient address rejected/i.test(reply);
  // Postfix words an unknown user as "unknown in relay recipient table", so the status code outranks the words.
  return NO_MAILBOX_STATUS.test(status) || (NO_MAILBOX_WORDS.test(reply) && !OUR_FAULT.test(reply));
}

function kindOf(replyCode: number, command: string, reply: string): SmtpRefusal['kind'] {
  if (command === 'RCPT TO' && !ABOUT_US.test(reply) && FULL_MAILBOX.test(reply)) return 'full_mailbox';
  if (replyCode < 500) return isAboutMailbox(command, reply) ? 'doubtful_mailbox' : 'temporary';
  return isAboutMailbox(command, reply) ? 'no_such_mailbox' : 'ours';
}

/** Sorts an error from nodemailer. In doubt it is not the mailbox, since that verdict takes a seat away. */
export function classifyRefusal(error: unknown): SmtpRefusal {
  const { code, command, replyCode, message } = factsOf(error);
  if (code === 'EENVELOPE' && command === 'API') {
    // Not its own words, which quote an address too malformed to be recognised and redacted.
    return UNWRITABLE_RECIPIENT.test(message)
      ? { kind: 'no_such_mailbox', cause: 'The recipient cannot be put in an envelope', reachedThisMail: true }
      : { kind: 'ours', cause: 'The sender cannot be put in an envelope', reachedThisMail: false };
  }
  // Redacted first: an address may itself contain a word such as "sender".
  const cause = redact(message).slice(0, MAX_CAUSE_LENGTH);
  return {
    kind: kindOf(replyCode, command, cause),
    cause,
    reachedThisMail: replyCode >= 400 && ['RCPT TO', 'DATA'].includes(command),
  };
}
