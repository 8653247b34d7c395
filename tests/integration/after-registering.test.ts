import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';
import {
  callOf,
  confirmed,
  freeSeats,
  inHours,
  inviteIn,
  mailSettled,
  ORDERED_MAIL,
  readCalendar,
  registered,
  subjectsTo,
  waiting,
} from './registrants.ts';

const DATES = { event_date: inHours(200), registration_deadline: inHours(100) };
const JOIN_URL = 'https://meet.example/private-room-71';

describe.each(MODES)('%s', (mode) => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await startStack({ mode, env: ORDERED_MAIL });
  });
  afterAll(() => stack?.stop());

  const cancel = (mail) => stack.api(callOf(mail, 'cancel'), { body: {} });
  const resend = (id: number, business_email: string) =>
    stack.api(`/api/events/${id}/resend`, { body: { business_email } });
  const offerTo = (email: string) => stack.mailbox.waitFor(email, { subject: 'A seat is free' });

  test('resends the link or the details, and not again at once', async () => {
    const event = await stack.publishEvent();
    const pending = await registered(stack, event.id);
    const attendee = await confirmed(stack, event.id);
    const answers = await Promise.all([1, 2, 3].map(() => resend(event.id, pending.email.toUpperCase())));
    expect(answers.map((answer) => answer.status).toSorted((a, b) => a - b)).toEqual([200, 429, 429]);
    expect(Number(answers.find((answer) => answer.status === 429)?.headers.get('retry-after'))).toBeGreaterThan(200);
    expect((await resend(event.id, attendee.email)).status).toBe(200);
    expect((await resend(event.id, uniqueEmail())).status).toBe(404);

    await mailSettled(stack);
    expect(await subjectsTo(stack, pending.email)).toEqual(['Confirm your registration', 'Confirm your registration']);
    expect(await subjectsTo(stack, attendee.email)).toEqual([
      'Confirm your registration',
      'You are confirmed',
      'You are confirmed',
    ]);
  });

  test('only a confirmed attendee gets the join link', async () => {
    const event = await stack.publishEvent({ event_type: 'online', event_location: undefined, join_url: JOIN_URL });
    const { email, mail } = await confirmed(stack, event.id);
    expect(mail.text + mail.html).not.toContain(JOIN_URL);
    expect(inviteIn(mail)).toMatchObject({ method: 'REQUEST', location: mail.link('/join/') });
    expect((await stack.mailbox.to(email))[0].text).not.toMatch(/private-room|\/join\//);

    const calendar = `/api/events/${event.slug}/calendar.ics`;
    for (const path of [
      calendar,
      `/api/events/${event.slug}`,
      '/api/events/active',
      `/events/${event.slug}`,
      '/feed.xml',
    ]) {
      const response = await fetch(stack.url + path);
      expect([path, response.status]).toEqual([path, 200]);
      expect((await response.text()).replaceAll('\r\n ', '')).not.toContain('private-room');
    }
    const published = readCalendar(await (await fetch(stack.url + calendar)).text());
    expect(published).toMatchObject({ method: 'PUBLISH', uid: inviteIn(mail).uid, location: 'Online' });
  });

  test('a new date updates the same calendar entry, and a corrected description mails nobody', async () => {
    const title = `${'a'.repeat(65)}🔐 Day`;
    const fields = { ...DATES, title, event_location: 'Lt. 5, Menara; Jakarta' };
    const { id, slug } = await stack.publishEvent(fields);
    const { email, mail } = await confirmed(stack, id);
    const first = inviteIn(mail);
    expect(first).toMatchObject({ summary: title, location: fields.event_location, start: DATES.event_date });

    await stack.publishEvent({ ...fields, slug, body: 'A corrected description.' });
    const event_date = inHours(300);
    await stack.publishEvent({ ...fields, slug, event_date });
    const update = await stack.mailbox.waitFor(email, { subject: 'Updated' });
    expect(inviteIn(update)).toMatchObject({ uid: first.uid, sequence: first.sequence + 1, start: event_date });

    expect((await stack.cli(['events', 'cancel', slug])).code).toBe(0);
    const cancellation = await stack.mailbox.waitFor(email, { subject: 'Cancelled' });
    expect(inviteIn(cancellation)).toMatchObject({
      uid: first.uid,
      sequence: first.sequence + 2,
      method: 'CANCEL',
      status: 'CANCELLED',
    });
    expect(await subjectsTo(stack, email)).toEqual([
      'Confirm your registration',
      'You are confirmed',
      'Updated',
      'Cancelled',
    ]);
    for (const each of await stack.mailbox.to(email))
      expect(each.link('/events/cancel/')).toBe(mail.link('/events/cancel/'));
  });

  test('cancelling an event tells those holding a seat or waiting, and admits nobody more', async () => {
    const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
    const people = [await registered(stack, event.id), await waiting(stack, event.id)];
    await stack.cli(['events', 'cancel', event.slug]);
    for (const { email } of people) await stack.mailbox.waitFor(email, { subject: 'Cancelled' });
    expect((await stack.api(callOf(people[0].mail, 'confirm'))).body).toMatchObject({
      status: false,
      code: 'cancelled',
    });
    expect((await stack.register(event.id)).body.code).toBe('closed');
    expect((await stack.coreApi(`/api/events/${event.slug}`)).body.data.cancelled).toBe(true);
  });

  test('cancelling frees the seat once, and the person may register again', async () => {
    const event = await stack.publishEvent({ max_participants: 2 });
    const { email, mail } = await registered(stack, event.id);
    for (const answer of await Promise.all([cancel(mail), cancel(mail)])) {
      expect(answer.body).toMatchObject({ registration_status: 'cancelled', held_seat: true });
    }
    expect(await freeSeats(stack, event.slug)).toBe(2);
    expect((await stack.api(callOf(mail, 'confirm'))).body.code).toBe('cancelled');
    expect((await stack.register(event.id, { business_email: email })).status).toBe(200);
    await cancel(mail);
    expect(await freeSeats(stack, event.slug)).toBe(1);
  });

  test('freed and added seats go to the line in order, ahead of newcomers', async () => {
    const fields = { ...DATES, max_participants: 1, waitlist: true };
    const { id, slug } = await stack.publishEvent(fields);
    const holder = await confirmed(stack, id);
    const [leaver, first, second] = [await waiting(stack, id), await waiting(stack, id), await waiting(stack, id)];
    const again = await stack.api(`/api/events/${id}/waitlist`, {
      body: registrationBody({ business_email: first.email }),
    });
    expect(again.body.code).toBe('duplicate');
    expect((await cancel(leaver.mail)).body).toMatchObject({ registration_status: 'cancelled', held_seat: false });

    await cancel(holder.mail);
    expect((await stack.register(id)).body.code).toBe('full');
    expect((await stack.api(callOf(await offerTo(first.email), 'confirm'))).status).toBe(200);
    expect((await stack.api(callOf(second.mail, 'cancel'))).body.registration_status).toBe('waiting');

    await stack.publishEvent({ ...fields, slug, max_participants: 2 });
    await offerTo(second.email);
    await stack.publishEvent({ ...fields, slug, max_participants: 1 });
    expect(await freeSeats(stack, slug)).toBe(0);
    expect((await stack.api(callOf(await offerTo(second.email), 'confirm'))).status).toBe(200);
    expect(await subjectsTo(stack, leaver.email)).toEqual(['You are on the waiting list']);
  });

  test('a full event without a waiting list takes nobody into one', async () => {
    const event = await stack.publishEvent({ max_participants: 1 });
    await stack.register(event.id);
    expect((await stack.api(`/api/events/${event.id}/waitlist`, { body: registrationBody() })).body.code).toBe('full');
  });

  test('reminds the confirmed, and not the pending, when the day comes', async () => {
    const event = await stack.publishEvent({ event_date: inHours(20), registration_deadline: inHours(10) });
    const pending = await registered(stack, event.id);
    const attendee = await confirmed(stack, event.id);
    await stack.mailbox.waitFor(attendee.email, { subject: `Reminder: ${event.title}` });
    expect(await subjectsTo(stack, pending.email)).toEqual(['Confirm your registration']);
  });

  test('a lapsed hold passes down the line, and its link has expired', async () => {
    const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
    const holder = await confirmed(stack, event.id);
    const [first, second] = [await waiting(stack, event.id), await waiting(stack, event.id)];
    await stack.worker.restart({ CONFIRMATION_TTL: '1s' });
    await cancel(holder.mail);

    await offerTo(second.email);
    expect((await stack.api(callOf(await offerTo(first.email), 'confirm'))).status).toBe(404);
    await expect.poll(() => freeSeats(stack, event.slug)).toBe(1);
    expect((await stack.register(event.id, { business_email: first.email })).status).toBe(200);
  });
});
