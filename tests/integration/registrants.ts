import ICAL from 'ical.js';
import { expect } from 'vitest';
import type { Mail } from '#tests/harness/mailbox.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';

export const HOUR = 3_600_000;
export const inHours = (hours: number) => new Date(Math.round((Date.now() + hours * HOUR) / 1000) * 1000);

/** The API call behind a mail's link. */
export const callOf = (mail: Mail, purpose: 'confirm' | 'cancel') =>
  `/api${new URL(mail.link(`/events/${purpose}/`)).pathname}`;

export async function registered(stack: Stack, eventId: number, changes = {}) {
  const { status, email } = await stack.register(eventId, changes);
  expect(status).toBe(200);
  return { email, mail: await stack.mailbox.waitFor(email, { subject: 'Confirm your registration' }) };
}

export async function confirmed(stack: Stack, eventId: number, changes = {}) {
  const { email, mail } = await registered(stack, eventId, changes);
  expect((await stack.coreApi(callOf(mail, 'confirm'))).status).toBe(200);
  return { email, mail: await stack.mailbox.waitFor(email, { subject: 'You are confirmed' }) };
}

export async function waiting(stack: Stack, eventId: number) {
  const email = uniqueEmail();
  const answer = await stack.coreApi(`/api/events/${eventId}/waitlist`, {
    body: registrationBody({ business_email: email }),
  });
  expect(answer.body).toMatchObject({ status: true, registration_status: 'waiting' });
  return { email, mail: await stack.mailbox.waitFor(email, { subject: 'waiting list' }) };
}

export async function freeSeats(stack: Stack, slug: string) {
  return (await stack.coreApi(`/api/events/${slug}`)).body.data.available_slots;
}

export const partnerBody = (changes = {}) => ({
  full_name: 'Sukarno',
  phone: '+65 6123 4567',
  email: uniqueEmail(),
  company: 'PT Mitra',
  job_title: 'Director',
  message: 'We resell in Surabaya.',
  consent: 1,
  ...changes,
});

/** With SMTP_CONNECTIONS=1 mail goes in order, so once a new lead's mail is here, so is all but bulk mail before it. */
export async function mailSettled(stack: Stack) {
  const company = uniqueEmail('fence');
  await stack.coreApi('/api/partner', { body: partnerBody({ company }) });
  await stack.mailbox.waitFor(String(stack.env.LEADS_EMAIL), { subject: company });
}

export const ORDERED_MAIL = { SMTP_CONNECTIONS: '1', LEADS_EMAIL: 'sales@example.com' };

export async function subjectsTo(stack: Stack, email: string) {
  return (await stack.mailbox.to(email)).map((mail) => mail.subject.split(':')[0]);
}

/** Read with a parser that shares no code with the writer. */
export function readCalendar(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  const entry = new ICAL.Event(calendar.getFirstSubcomponent('vevent')!);
  return {
    method: calendar.getFirstPropertyValue('method'),
    status: entry.component.getFirstPropertyValue('status'),
    uid: entry.uid,
    sequence: entry.sequence,
    summary: entry.summary,
    location: entry.location,
    description: entry.description,
    start: entry.startDate.toJSDate(),
  };
}

export function inviteIn(mail: Mail) {
  return readCalendar(String(mail.attachments.find((file) => file.filename === 'invite.ics')?.content));
}
