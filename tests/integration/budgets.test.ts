import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FLOOD } from '#server/core/outbox/digests.ts';
import { waitForMail } from '#tests/harness/audit.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail, uniqueName } from '#tests/harness/visitors.ts';
import { callOf, freeSeats, partnerBody } from './registrants.ts';

const SALES = 'sales@example.com';

let stack: Stack;
beforeAll(async () => {
  const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1', LEAD_DIGEST: '1h', LEADS_EMAIL: SALES, RETRY_DELAY: '50ms' };
  stack = await startStack({ mode: 'real', workers: 2, env });
});
afterAll(() => stack?.stop());

let clients = 0;
const newClient = () => ({ 'x-forwarded-for': `198.51.${100 + Math.floor(clients / 250)}.${clients++ % 250}` });

async function send(eventId: number, headers, changes = {}, action = 'register') {
  const body = registrationBody(changes);
  const answer = await stack.api(`/api/events/${eventId}/${action}`, { body, headers });
  return { ...answer, email: String(body.business_email), said: answer.body.registration_status ?? answer.body.reason };
}

function tally(answers) {
  const counts = {};
  for (const { said } of answers) counts[said] = (counts[said] ?? 0) + 1;
  return counts;
}
const many = (count: number, one) => Promise.all(Array.from({ length: count }, (_, n) => one(n)));
const open = async (email: string) =>
  stack.api(callOf(await stack.mailbox.waitFor(email, { subject: 'Confirm your' }), 'confirm'), {
    headers: newClient(),
  });
const madeUp = () => ({ business_email: `${uniqueName('fake')}@mail.spam.example` });

describe('one client', () => {
  test('holds a fifth of the seats at most, a real visitor gets one, and one command releases them', async () => {
    const event = await stack.publishEvent({ max_participants: 120, waitlist: true });
    const abuser = newClient();
    const answers = await many(120, (n) => send(event.id, abuser, madeUp(), n % 2 ? 'register' : 'waitlist'));
    expect(tally(answers)).toEqual({ pending: 24, client_budget: 96 });
    const refused = answers.find((answer) => answer.status !== 200);
    expect([refused.status, refused.body.code, refused.headers.get('retry-after')]).toEqual([
      429,
      'rate_limited',
      '60',
    ]);
    const visitor = await send(event.id, newClient());
    expect(visitor.said).toBe('pending');

    const release = (...flags: string[]) => stack.cli(['guests', 'release', '--event', event.slug, ...flags]);
    expect((await release()).stdout).toMatch(/mail\.spam\.example +24\n[^]*Would release 25 held seats/);
    expect((await release('--domain', 'am.example', '--yes')).stdout).toContain('nothing to release');
    expect((await release('--since', '1 January 2099', '--yes')).stdout).toContain('nothing to release');
    expect((await release('--domain', 'no domain')).stderr).toContain('must be a domain');
    expect(await freeSeats(stack, event.slug)).toBe(95);
    expect((await release('--domain', '@Spam.example', '--since', '1h', '--yes')).stdout).toContain('Released 24 held');
    expect(await freeSeats(stack, event.slug)).toBe(119);
    expect((await open(visitor.email)).status).toBe(200);
    expect(
      await stack.query('select from registrations where event_id = $1 and client_key is not null', [event.id]),
    ).toEqual([]);
  });

  test('has as many places in line, and past that the link gives a place by the time of registering', async () => {
    const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
    const holder = await send(event.id, newClient());
    const office = newClient();
    expect(tally(await many(12, () => send(event.id, office, madeUp(), 'waitlist')))).toEqual({
      waiting: 10,
      client_budget: 2,
    });
    const colleague = await send(event.id, office, { accept_unverified: true }, 'waitlist');
    const later = await send(event.id, newClient(), {}, 'waitlist');
    expect([colleague.said, later.said]).toEqual(['unverified', 'waiting']);

    expect((await open(colleague.email)).body).toMatchObject({ code: 'full', reason: 'waiting' });
    await stack.cli(['guests', 'release', '--event', event.slug, '--domain', 'spam.example', '--yes']);
    await stack.api(callOf(await stack.mailbox.waitFor(holder.email), 'cancel'), { body: {} });
    await stack.mailbox.waitFor(colleague.email, { subject: 'A seat is free' });
    expect(await freeSeats(stack, event.slug)).toBe(0);
  });

  test('has no budget at an unlimited event', async () => {
    const [event, office] = [await stack.publishEvent(), newClient()];
    expect(tally(await many(15, () => send(event.id, office)))).toEqual({ pending: 15 });
  });
});

test('two hundred colleagues behind one address all get in, while seats last', async () => {
  const [event, office] = [await stack.publishEvent({ max_participants: 190 }), newClient()];
  const answers = await many(200, () => send(event.id, office, { accept_unverified: true }));
  expect(tally(answers)).toEqual({ pending: 38, unverified: 162 });

  const exported = async (...flags: string[]) =>
    JSON.parse((await stack.cli(['export', 'registrations', '--event', event.slug, '--json', ...flags])).stdout).length;
  expect(await Promise.all([exported(), exported('--status', 'all')])).toEqual([38, 200]);

  await waitForMail(stack);
  const links = await Promise.all(
    answers.map(async ({ email }) => callOf((await stack.mailbox.to(email))[0], 'confirm')),
  );
  const opened = [];
  for (const link of links) opened.push({ said: (await stack.api(link, { headers: office })).body.situation.reason });
  expect(tally(opened)).toEqual({ confirmed: 190, event_full: 10 });
});

describe('an unverified registration', () => {
  async function pastBudget() {
    const [event, office] = [await stack.publishEvent({ max_participants: 30 }), newClient()];
    await many(10, () => send(event.id, office));
    const unverified = (changes = {}) => send(event.id, office, { accept_unverified: true, ...changes });
    return { event, unverified };
  }

  test('blocks nobody, and its link stands for the registration that the address makes later', async () => {
    const { event, unverified } = await pastBudget();
    const { email } = await unverified();
    const mail = await stack.mailbox.waitFor(email);
    expect(mail.text).toContain('Nothing is held for you until you open it');
    expect((await stack.api(`/api/events/${event.id}/check-email?email=${email}`)).body.exists).toBe(false);
    const own = await send(event.id, newClient(), { business_email: email, fullname: 'Typed by a stranger' });
    for (const changed of [true, false]) {
      const { body } = await stack.api(callOf(mail, 'confirm'));
      expect(body).toMatchObject({ registration_id: own.body.registration_id, situation: { changed } });
    }
    expect(await freeSeats(stack, event.slug)).toBe(19);
    expect((await stack.mailbox.waitFor(email, { subject: 'You are confirmed' })).text).not.toContain('stranger');
  });

  test('that was sent twice is cancelled by the later link, which says so', async () => {
    const { unverified } = await pastBudget();
    const { email } = await unverified();
    await stack.mailbox.waitFor(email);
    await unverified({ business_email: email });
    await expect.poll(() => stack.mailbox.to(email)).toHaveLength(2);
    const { body } = await stack.api(callOf((await stack.mailbox.to(email))[1], 'cancel'), { body: {} });
    expect(body.situation.reason).toBe('registration_cancelled');
    expect(await stack.query('select distinct status from registrations where email = $1', [email])).toEqual([
      { status: 'cancelled' },
    ]);
  });

  test('hears of a cancellation, once for each address, and is erased with the rest', async () => {
    const { event, unverified } = await pastBudget();
    const { email } = await unverified();
    await unverified({ business_email: email });
    expect(JSON.parse((await stack.cli(['erase', email, '--json'])).stdout).registrations).toHaveLength(2);
    await stack.cli(['events', 'cancel', event.slug]);
    await waitForMail(stack);
    expect((await stack.mailbox.to(email)).filter((mail) => mail.subject.startsWith('Cancelled'))).toHaveLength(1);
  });

  test('ends with the event', async () => {
    const { event, unverified } = await pastBudget();
    await unverified();
    await stack.query('update events set event_date = now(), registration_deadline = now() where id = $1', [event.id]);
    await expect
      .poll(() => stack.query('select distinct status, client_key from registrations where event_id = $1', [event.id]))
      .toEqual([{ status: 'expired', client_key: null }]);
  });
});

test('the spellings of a mailbox share ten links an hour across events, none with anything that was typed', async () => {
  const events = await Promise.all([stack.publishEvent(), stack.publishEvent()]);
  const victim = uniqueName('victim');
  const typed = { fullname: 'Pay at evil.example', company_organization: 'evil Ltd', job_title: 'evil job' };
  const answers = await many(30, (n) =>
    send(events[n % 2].id, newClient(), { ...typed, business_email: `${victim}+${n}@example.com` }),
  );
  expect(tally(answers)).toEqual({ pending: 10, mailbox_budget: 20 });
  expect(Number(answers.find((answer) => answer.status === 429).headers.get('retry-after'))).toBeGreaterThan(3000);

  const taken = answers.findIndex((answer) => answer.status === 200);
  const resend = () =>
    stack.api(`/api/events/${events[taken % 2].id}/resend`, { body: { business_email: answers[taken].email } });
  expect((await resend()).body.reason).toBe('mailbox_budget');
  expect((await send(events[0].id, newClient(), { business_email: `${victim}@example.com` })).said).toBe('pending');
  await stack.query(`update outbox set created_at = created_at - interval '1 hour' where mailbox is not null`);
  expect((await resend()).status).toBe(200);

  await waitForMail(stack);
  const mails = (await stack.mailbox.all()).filter((mail) => mail.to[0].startsWith(`${victim}+`));
  expect(mails).toHaveLength(11);
  for (const mail of mails) expect(mail.text + mail.html + JSON.stringify(mail.headers)).not.toContain('evil');
});

test('a flood of leads comes as digests that name each one, and every lead is stored', async () => {
  const emails = Array.from({ length: FLOOD.leads + 131 }, () => uniqueEmail('lead'));
  const apply = (email: string) => stack.api('/api/partner', { body: partnerBody({ email }), headers: newClient() });
  for (const email of emails.slice(0, FLOOD.leads)) await apply(email);
  await Promise.all(emails.slice(FLOOD.leads).map(apply));
  expect(await stack.query('select from leads')).toHaveLength(emails.length);
  await expect.poll(() => stack.mailbox.to(SALES)).toHaveLength(FLOOD.leads);

  // Erasing one of a digest's leads, and a first refusal, cost the others nothing.
  const [{ email: erased }] = await stack.query(
    `select email from leads join outbox on lead_id = leads.id where outbox.kind = 'lead_digest' order by outbox.id`,
  );
  await stack.cli(['erase', erased, '--yes']);
  let refusals = 2;
  stack.smtp.script({ refuse: () => (refusals-- > 0 ? { code: 451, text: 'Try later' } : undefined) });
  await stack.query(`update outbox set due_at = now() where kind = 'lead_digest'`);
  await waitForMail(stack);

  const mails = await stack.mailbox.to(SALES);
  expect(
    mails
      .slice(FLOOD.leads)
      .map((mail) => mail.subject)
      .toSorted(),
  ).toEqual(['31 new leads (digest)', '99 new leads (digest)']);
  expect(emails.filter((email) => mails.filter((mail) => mail.text.includes(email)).length !== 1)).toEqual([erased]);
});
