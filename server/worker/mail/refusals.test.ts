import { expect, test } from 'vitest';
import { classifyRefusal } from './refusals.ts';

test.each([
  ['RCPT TO', '550 5.1.1 <sender@example.com>: User unknown', 'no_such_mailbox'],
  ['RCPT TO', '550 5.1.1 Recipient address rejected: User unknown in relay recipient table', 'no_such_mailbox'],
  ['RCPT TO', '556 5.1.10 Domain does not accept mail', 'no_such_mailbox'],
  ['RCPT TO', '550 No such user here', 'no_such_mailbox'],
  ['RCPT TO', '550 relay not permitted', 'ours'],
  ['RCPT TO', '554 5.7.1 Relay access denied', 'ours'],
  ['RCPT TO', '553 5.7.1 Sender address rejected', 'ours'],
  ['RCPT TO', '530 5.7.0 Authentication required', 'ours'],
  ['DATA', '550 5.4.5 Daily user sending limit exceeded', 'ours'],
  ['MAIL FROM', '550 5.1.1 Unknown', 'ours'],
  ['AUTH PLAIN', '535 5.7.8 Bad', 'ours'],
  ['RCPT TO', '550 Blocked as spam', 'ours'],
  ['RCPT TO', '552 5.2.2 Mailbox full', 'full_mailbox'],
  ['DATA', '550 Message refused', 'ours'],
  ['RCPT TO', '550 Administrative prohibition', 'ours'],
  ['RCPT TO', '550 Domain example.com has exceeded the max emails per hour', 'ours'],
  ['RCPT TO', '550 5.5.0 Requested action not taken: mailbox unavailable', 'no_such_mailbox'],
  ['RCPT TO', '501 Syntax error in recipient address', 'no_such_mailbox'],
  ['RCPT TO', '450 4.1.2 Recipient address rejected: Domain not found', 'doubtful_mailbox'],
  ['RCPT TO', '451 4.3.0 Try later', 'temporary'],
  ['DATA', '554 5.2.252 SendAsDenied; site@example.com not allowed to send as events@example.com', 'ours'],
  ['RCPT TO', '550 5.7.708 Access denied, traffic not accepted from this IP', 'ours'],
  ['DATA', '554 Message rejected: Sending paused for this account.', 'ours'],
  ['DATA', '554 Message rejected: Email address is not verified.', 'ours'],
  ['DATA', '502 5.7.0 Your SMTP account is not yet activated', 'ours'],
  ['RCPT TO', '554 5.7.1 <unknown[192.0.2.7]>: Client host rejected: Access denied', 'ours'],
  ['RCPT TO', '554 5.7.1 Service unavailable; [10.5.1.1] is blocked', 'ours'],
  ['RCPT TO', '554 5.7.1 <sari@example.com>: Recipient address rejected: Access denied', 'ours'],
  ['RCPT TO', '550 5.4.1 Relay Access Denied', 'ours'],
  ['RCPT TO', '550 5.4.1 Recipient address rejected: Access denied. AS(201806281)', 'no_such_mailbox'],
  ['RCPT TO', '550 5.4.1 [sari@example.com]: Recipient address rejected: Access denied', 'no_such_mailbox'],
  ['RCPT TO', '550-5.1.1 That account is not here', 'no_such_mailbox'],
  ['RCPT TO', '501 Invalid RCPT TO address provided', 'no_such_mailbox'],
  ['DATA', '554 Transaction failed: Illegal address', 'no_such_mailbox'],
  ['DATA', '554 Transaction failed: Local address contains control or whitespace', 'no_such_mailbox'],
  ['DATA', '554 Transaction failed: Domain contains illegal character', 'no_such_mailbox'],
  ['DATA', "554 Transaction failed: Duplicate header 'Subject'", 'ours'],
  ['CONN', 'connect ECONNREFUSED', 'temporary'],
])('%s answered with "%s" is %s', (command, reply, kind) => {
  const error = Object.assign(new Error(reply), { command, responseCode: Number.parseInt(reply) || undefined });
  expect(classifyRefusal(error).kind).toBe(kind);
  expect(classifyRefusal(error).cause).not.toContain('@');
});
