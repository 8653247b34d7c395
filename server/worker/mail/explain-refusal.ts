import { classifyRefusal, factsOf, type SmtpRefusal, type SmtpFacts } from './refusals.ts';

type Diagnosis = { fits: (facts: SmtpFacts & SmtpRefusal) => boolean; meaning: string; check: string };

/** The first that fits is given. */
const DIAGNOSES: Diagnosis[] = [
  {
    fits: ({ kind }) => kind === 'no_such_mailbox' || kind === 'doubtful_mailbox',
    meaning: 'The server knows no such mailbox.',
    check: 'the address for a typing mistake. The connection and the login work.',
  },
  {
    fits: ({ kind }) => kind === 'full_mailbox',
    meaning: 'That mailbox is full.',
    check: 'with another address. The connection and the login work.',
  },
  {
    fits: ({ replyCode, cause }) => !replyCode && /certificate|altnames/i.test(cause),
    meaning: 'The server’s TLS certificate is not trusted.',
    check: 'that the host in SMTP_URL is the name on the certificate. For a private CA, set NODE_EXTRA_CA_CERTS.',
  },
  {
    fits: ({ code, cause }) => code === 'ETLS' || /STARTTLS|wrong version number|SSL routines/i.test(cause),
    meaning: 'TLS could not be started.',
    check:
      'SMTP_URL: smtps:// is for port 465, and smtp:// for 587. SMTP_REQUIRE_TLS=off allows a server without TLS, and sends the password in clear.',
  },
  {
    fits: ({ code, replyCode }) => code === 'EAUTH' || replyCode === 530,
    meaning: 'The login was refused, or the server wants one.',
    check: 'the user and password in SMTP_URL. Percent-encode any @, /, : or # in them.',
  },
  {
    fits: ({ replyCode }) => !replyCode,
    meaning: 'The server could not be reached, or did not answer in time.',
    check: 'the host and port in SMTP_URL, that port 465 has smtps://, the firewall, and SMTP_TIMEOUT.',
  },
  {
    fits: ({ command, cause }) => /^(?:EH|HE)LO$/.test(command) || /\b(?:EH|HE)LO\b/i.test(cause),
    meaning: 'The server refuses the name that it was greeted with.',
    check: 'SMTP_HELO_NAME.',
  },
  {
    fits: ({ cause }) => /quota|limit|throttl|paused|suspended|activat/i.test(cause),
    meaning: 'The account may not send now: it is over a limit, paused or not yet activated.',
    check: 'the account of SMTP_URL with its provider. For a rate limit, lower SMTP_CONNECTIONS.',
  },
  {
    fits: ({ kind }) => kind === 'temporary',
    meaning: 'The server puts the mail off for now. The worker would try again.',
    check: 'again in a few minutes, and then the provider’s status.',
  },
  {
    fits: ({ command, cause }) => command === 'MAIL FROM' || /sender|send ?as|not verified/i.test(cause),
    meaning: 'This account may not send as that sender.',
    check: 'MAIL_FROM, or CONTACT_EMAIL if that is unset, and that the provider has verified it.',
  },
  {
    fits: ({ cause }) => /relay|client host|\bIP\b/i.test(cause),
    meaning: 'The server takes no mail from this machine.',
    check: 'that SMTP_URL has a login, or that the provider allows this machine’s address.',
  },
];

const BY_POLICY = {
  meaning: 'The server refuses the mail by a policy of its own.',
  check: 'the reply against the provider’s documentation, and SPF, DKIM and DMARC for the domain of MAIL_FROM.',
};

/** The reply is shown whole, addresses too: whoever reads it typed them. */
export function explainRefusal(error: unknown): { reply: string; meaning: string; check: string } {
  const facts = { ...factsOf(error), ...classifyRefusal(error) };
  const { meaning, check } = DIAGNOSES.find(({ fits }) => fits(facts)) ?? BY_POLICY;
  const reply = facts.message.replaceAll(/\p{Cc}+/gu, ' ').trim();
  return { reply, meaning, check };
}
