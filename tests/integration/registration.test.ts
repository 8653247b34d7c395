import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { messages } from '#shared/messages.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import {
  callOf,
  confirmed,
  freeSeats,
  inHours,
  mailSettled,
  ORDERED_MAIL,
  partnerBody,
  registered,
  subjectsTo,
} from './registrants.ts';

describe.each(MODES)('%s', (mode) => {
  let stack: Stack;
  let roomy: { id: number; slug: string; title: string };
  beforeAll(async () => {
    stack = await startStack({ mode, env: ORDERED_MAIL });
    roomy = await stack.publishEvent();
  });
  afterAll(() => stack?.stop());

  test('a visitor registers, gets a link, confirms and is told so', async () => {
    const event = await stack.publishEvent({ max_participants: 5, event_date: '2099-03-10T17:30:00Z' });
    const { email, mail } = await registered(stack, event.id);
    expect(await freeSeats(stack, event.slug)).toBe(4);
    for (const part of [mail.text, mail.html]) {
      expect(part).toContain(mail.link('/events/confirm/'));
      expect(part).toContain('March 11 2099, 12:30 AM WIB');
    }

    const answer = await stack.api(callOf(mail, 'confirm'));
    expect(answer.body).toMatchObject({ status: true, event_title: event.title, registration_id: expect.any(String) });
    await stack.mailbox.waitFor(email, { subject: `You are confirmed: ${event.title}` });
    expect(await freeSeats(stack, event.slug)).toBe(4);
  });

  test('a scanner that opens every link changes nothing, and confirming twice sends one mail', async () => {
    const { email, mail } = await registered(stack, roomy.id);
    for (const link of mail.links.filter((each) => each.startsWith('http'))) {
      for (const method of ['HEAD', 'GET']) await (await fetch(stack.url + new URL(link).pathname, { method })).text();
    }
    await fetch(stack.url + callOf(mail, 'confirm'), { method: 'HEAD' });
    expect((await stack.api(callOf(mail, 'cancel'))).body.registration_status).toBe('pending');

    const answers = await Promise.all([1, 2, 3].map(() => stack.api(callOf(mail, 'confirm'))));
    expect(answers.map((answer) => answer.status)).toEqual([200, 200, 200]);
    await mailSettled(stack);
    expect(await subjectsTo(stack, email)).toEqual(['Confirm your registration', 'You are confirmed']);
  });

  test('a link is good for one purpose, and a changed one for none', async () => {
    const { mail } = await registered(stack, roomy.id);
    const confirm = callOf(mail, 'confirm');
    const tries = [
      stack.api(callOf(mail, 'cancel').replace('/cancel/', '/confirm/')),
      stack.api(confirm.replace('/confirm/', '/cancel/'), { body: {} }),
      stack.api(confirm.slice(0, -1) + (confirm.endsWith('A') ? 'B' : 'A')),
    ];
    for (const answer of await Promise.all(tries))
      expect(answer.body).toMatchObject({ status: false, code: 'not_found' });
  });

  test('two spellings of one address at once get one seat', async () => {
    const event = await stack.publishEvent({ max_participants: 5 });
    const answers = await Promise.all(
      ['Budi@Example.com ', 'budi@example.com'].map((business_email) => stack.register(event.id, { business_email })),
    );
    expect(answers.filter((answer) => answer.status === 200)).toHaveLength(1);
    expect(answers.find((answer) => answer.status === 409)?.body.code).toBe('duplicate');
    expect(await freeSeats(stack, event.slug)).toBe(4);
  });

  test('the duplicate check finds an address with a plus sign, encoded or not', async () => {
    const exists = async (query: string) =>
      (await stack.api(`/api/events/${roomy.id}/check-email?email=${query}`)).body;
    expect(await exists('sari%2Bcloud%40example.com')).toEqual({ status: true, exists: false });
    await stack.register(roomy.id, { business_email: 'sari+cloud@example.com' });
    expect(await exists('sari%2Bcloud%40example.com')).toEqual({ status: true, exists: true });
    expect(await exists('SARI+cloud@example.com')).toEqual({ status: true, exists: true });
    expect(await exists('sari@example.com')).toEqual({ status: true, exists: false });
  });

  test.each(['+62 812-3456-7890', '(021) 8350123', '\u202D+62 812-3456-7890\u202C'])(
    'accepts the phone %j',
    async (phone) => {
      expect((await stack.register(roomy.id, { mobile_phone: phone })).status).toBe(200);
    },
  );

  test.each(['陈伟', "Nur'aini", 'Sukarno'])(
    'greets %s by name, once the address is known to be theirs',
    async (fullname) => {
      expect((await confirmed(stack, roomy.id, { fullname })).mail.text).toContain(`Hello ${fullname},`);
    },
  );

  test('a name stays text in the headers and the HTML of a mail', async () => {
    const { email, mail } = await confirmed(stack, roomy.id, { fullname: '<b>x</b>"\r\nBcc: other@example.com\0' });
    expect(mail.to).toEqual([email]);
    expect(mail.headers.bcc).toBeUndefined();
    expect(mail.html).toContain('&lt;b&gt;x&lt;/b&gt;');
  });

  test('names every bad field', async () => {
    const answer = await stack.register(roomy.id, { fullname: ' ', business_email: 'a@b', mobile_phone: '12345' });
    expect(answer.status).toBe(400);
    expect(answer.body.fields).toEqual({
      fullname: messages.validation.fullNameRequired,
      business_email: messages.validation.emailInvalid,
      mobile_phone: messages.validation.indonesianPhoneInvalid,
    });
  });

  test('a repeated request gets its first answer, even once the event is full', async () => {
    const event = await stack.publishEvent({ max_participants: 1 });
    const business_email = uniqueEmail();
    const request = { headers: { 'idempotency-key': crypto.randomUUID() } };
    const send = () => stack.register(event.id, { business_email }, request);
    const answers = [...(await Promise.all([send(), send()])), await send()];
    expect(answers[0].status).toBe(200);
    expect(answers.map((answer) => answer.body)).toEqual(Array(3).fill(answers[0].body));

    const someoneElse = await stack.register(event.id, {}, request);
    expect([someoneElse.status, someoneElse.body.code]).toEqual([409, 'full']);
    await mailSettled(stack);
    expect(await stack.mailbox.to(business_email)).toHaveLength(1);
  });

  test('lists open and closed events apart, soonest first, and keeps the page of a past one', async () => {
    const at = (start: number, deadline: number) =>
      stack.publishEvent({ event_date: inHours(start), registration_deadline: inHours(deadline) });
    const [later, sooner, closed, past] = await Promise.all([at(90, 80), at(70, 60), at(50, -1), at(-5, -9)]);
    const ours = [later, sooner, closed, past].map((event) => event.slug);
    const listed = async (list: string) =>
      (await stack.coreApi(`/api/events/${list}`)).body.data
        .map((event: { slug: string }) => event.slug)
        .filter((slug: string) => ours.includes(slug));
    expect(await listed('active')).toEqual([sooner.slug, later.slug]);
    expect(await listed('upcoming-closed')).toEqual([closed.slug]);
    expect((await stack.api(`/api/events/${past.slug}`)).status).toBe(200);
    expect((await stack.register(closed.id)).body).toMatchObject({
      code: 'closed',
      reason: 'registration_closed',
      error: messages.registration.closed,
    });
  });

  test.each(['999999', '99999999999999999999', 'abc', '%00', '%E0'])('knows no event %s', async (id) => {
    expect((await stack.coreApi(`/api/events/${id}`)).status).toBe(404);
    expect((await stack.coreApi(`/api/events/${id}/check-email?email=a@example.com`)).status).toBe(404);
    expect((await stack.register(id)).status).toBe(404);
  });

  test('core answers nobody without its token', async () => {
    const answer = await stack.coreApi('/api/events/active', { headers: { authorization: 'Bearer wrong' } });
    expect([answer.status, answer.body.code]).toEqual([401, 'unauthorized']);
  });

  test('mails each lead to sales once, ready for a reply', async () => {
    const demo = {
      full_name: "Nur'aini",
      mobile_phone: '+1 (415) 555-0100',
      business_email: uniqueEmail(),
      company: 'PT Demo',
      job_title: 'CISO',
      selected_package: 'orca security',
      message: 'Line one\r\n<script>two</script>',
      marketing_opt_in: 1,
    };
    const headers = { 'idempotency-key': crypto.randomUUID() };
    const partner = partnerBody();
    const answers = await Promise.all(
      [1, 2].flatMap(() => [
        stack.api('/api/contact', { body: demo, headers }),
        stack.api('/api/partner', { body: partner }),
      ]),
    );
    expect(answers.map((answer) => answer.body.status)).toEqual([true, true, true, true]);

    await mailSettled(stack);
    const mails = await stack.mailbox.to(ORDERED_MAIL.LEADS_EMAIL);
    const from = (email: string) => mails.filter((mail) => mail.headers['reply-to']?.includes(email));
    expect(from(partner.email).map((mail) => mail.subject)).toEqual(['New partner application: PT Mitra']);
    expect(from(demo.business_email).map((mail) => mail.subject)).toEqual(['New demo request: PT Demo']);
    expect(from(demo.business_email)[0].text).toContain('Product: Orca Security');
    expect(from(demo.business_email)[0].html).toContain('Line one<br>&lt;script&gt;');
  });

  test('refuses a message over 5,000 characters', async () => {
    const send = (length: number) => stack.api('/api/partner', { body: partnerBody({ message: '陈'.repeat(length) }) });
    expect((await send(5000)).status).toBe(200);
    expect((await send(5001)).body.fields).toEqual({ message: messages.validation.messageTooLong });
  });
});
