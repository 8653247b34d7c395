import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { readSettings } from '#server/platform/config/settings.ts';
import { classifyRefusal } from '#server/worker/mail/refusals.ts';
import { createMailTransport } from '#server/worker/mail/transport.ts';
import { runCli } from '#tests/harness/cli.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { createPrivateCa } from '#tests/harness/private-ca.ts';
import { startSmtp, type Smtp } from '#tests/harness/smtp.ts';

const PASSWORD = 'a-test-password';

let ca;
let secure: Smtp, plain: Smtp;
beforeAll(async () => {
  ca = await createPrivateCa();
  secure = await startSmtp({ tls: { key: ca.key, cert: ca.cert }, password: PASSWORD });
  plain = await startSmtp({ password: PASSWORD });
});
beforeEach(() => plain.script({}));
afterAll(() => Promise.all([secure?.stop(), plain?.stop()]));

const urlOf = ({ url }: Smtp, password = PASSWORD) => url.replace('127.0.0.1', `site:${password}@localhost`);
const mailTest = (env, to = 'Sari <sari@example.com>') => runCli(['mail', 'test', to], { env });
const refusal = (pattern: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(pattern) });

function send(env, mail = {}) {
  const transport = createMailTransport(readSettings({ SMTP_URL: urlOf(plain), ...env }));
  const whole = { from: 'site@example.com', to: 'sari@example.com', text: 'Halo', ...mail };
  return transport.send(whole, 'mail').finally(transport.close);
}

test.for([
  [{ PUBLIC_URL: 'https://www.example.com' }, 'www.example.com'],
  [{ PUBLIC_URL: 'https://www.example.com', SMTP_HELO_NAME: 'out.example.com' }, 'out.example.com'],
  [{ PUBLIC_URL: 'http://192.0.2.1', MAIL_FROM: 'Events <events@example.org>' }, 'example.org'],
  [{ CONTACT_EMAIL: 'hello@example.net' }, 'example.net'],
])('with %o the server is greeted as %s', async ([env, name]) => {
  await send(env);
  expect(plain.deliveries.at(-1).greeting).toBe(name);
});

test('where TLS is required, a server without it never sees the password', async () => {
  const seen = plain.passwords.length;
  await expect(send({ SMTP_REQUIRE_TLS: 'on' })).rejects.toThrow('STARTTLS');
  expect(plain.passwords).toHaveLength(seen);
});

test.for([
  [{ to: '' }, 'no_such_mailbox'],
  [{ envelope: { from: 'site@example.com', to: [] } }, 'no_such_mailbox'],
])('a mail with %o, for which nodemailer can write no envelope, is %s', async ([mail, kind]) => {
  expect(classifyRefusal(await send({}, mail).catch((error) => error)).kind).toBe(kind);
});

test('mail test sends as the site’s sender, over STARTTLS under a private CA', async () => {
  const env = { SMTP_URL: urlOf(secure), SMTP_REQUIRE_TLS: 'on', MAIL_FROM: 'Events <events@example.com>' };
  expect(await mailTest(env)).toEqual(refusal(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/s));
  expect(secure.passwords).toEqual([]);

  const { code, stdout } = await mailTest({ ...env, NODE_EXTRA_CA_CERTS: ca.caFile });
  expect([code, stdout]).toEqual([0, expect.stringContaining('from Events <events@example.com> to sari@example.com')]);
  expect(stdout).not.toContain(PASSWORD);
  expect(secure.deliveries).toMatchObject([{ recipients: ['sari@example.com'], isEncrypted: true }]);
  expect(String(secure.deliveries[0].raw)).toContain('From: Events <events@example.com>');
});

test.for([
  ['a sender', { refuseText: { code: 554, text: '5.2.252 SendAsDenied' } }, /554 5.2.252.*may not send as.*MAIL_FROM/s],
  ['a mailbox', { refuse: () => ({ code: 550, text: '5.1.1 Unknown' }) }, /550 5.1.1.*no such mailbox/s],
  ['an account', { refuseText: { code: 502, text: '5.7.0 Not yet activated' } }, /may not send now/],
  ['a machine', { refuse: () => ({ code: 554, text: '5.7.1 Client host rejected' }) }, /from this machine/],
])('mail test explains the refusal of %s', async ([, script, pattern]) => {
  plain.script(script);
  expect(await mailTest({ SMTP_URL: urlOf(plain) })).toEqual(refusal(pattern));
});

test('mail test explains a bad login, missing TLS and a server that is away', async () => {
  expect(await mailTest({ SMTP_URL: urlOf(plain, 'wrong') })).toEqual(refusal(/535.*login was refused/s));
  expect(await mailTest({ SMTP_URL: urlOf(plain), SMTP_REQUIRE_TLS: 'on' })).toEqual(refusal(/TLS could not be/));
  expect(await mailTest({ SMTP_URL: `smtp://127.0.0.1:${await reservePort()}` })).toEqual(refusal(/not be reached/));
});

test('without SMTP_URL, mail test names its file, or says where to run it', async () => {
  const { stdout } = await mailTest({});
  expect(readFileSync(/\/\S+\.eml/.exec(stdout)[0], 'utf8')).toContain('To: sari@example.com');
  expect(await mailTest({ CORE_API_URL: 'http://127.0.0.1:1' })).toEqual(refusal(/where the worker’s settings are/));
  expect(await mailTest({}, 'sari')).toEqual(refusal(/not one email address.*mail test/));
});
