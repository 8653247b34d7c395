import { createHmac, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { deliveriesAnswer } from '#shared/contracts/operator-records.ts';
import { webhookPayload, type WebhookPayload } from '#shared/contracts/webhooks.ts';
import { startStack, type PublishedEvent, type Stack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { expectRefusal, mailedPath, requestDemo, serve, succeeded } from './steps.ts';

type Call = { url?: string; headers: IncomingHttpHeaders; body: string; payload: WebhookPayload; status?: number };

const KEY = randomBytes(32);
const calls: Call[] = [];
let answer: (call: Call) => number | Promise<number> = () => 204;
let receiver: Awaited<ReturnType<typeof serve>>;
let stack: Stack;
let event: PublishedEvent;

beforeAll(async () => {
  receiver = await serve((request, response) => {
    void text(request).then(async (body) => {
      const call: Call = {
        url: request.url,
        headers: request.headers,
        body,
        payload: webhookPayload.parse(JSON.parse(body)),
      };
      calls.push(call);
      call.status = await answer(call);
      if (call.status === 0) request.socket.destroy();
      else response.writeHead(call.status, { location: '/elsewhere' }).end();
    });
  });
  const env = {
    WEBHOOK_URL: `${receiver.url.replace('//', '//crm:p%40ss@')}/hook`,
    WEBHOOK_SECRET: `whsec_${KEY.toString('base64')}`,
    RETRY_DELAY: '20ms',
  };
  stack = await startStack({ mode: 'real', webs: 0, env });
  event = await stack.publishEvent();
});
afterEach(() => {
  answer = () => 204;
  stack.smtp.script({});
});
afterAll(async () => {
  await stack.stop();
  receiver.stop();
});

const callsAbout = (email: string) => calls.filter((call) => call.payload.data.email === email);
const accepted = (email: string, type: string) =>
  waitUntil(type, () => callsAbout(email).find((call) => call.status === 204 && call.payload.type === type));

async function troubled(email: string) {
  const listed = deliveriesAnswer.shape.data.parse(
    JSON.parse(await succeeded(stack.cli(['deliveries', 'list', '--json']))),
  );
  return listed.filter((delivery) => delivery.about === email);
}

test('a lead arrives signed by the Standard Webhooks scheme', async () => {
  const email = await requestDemo(stack, { full_name: '陈伟' }, { 'x-attribution': 'utm_source=linkedin' });
  const { headers, body, payload } = await accepted(email, 'lead.created');

  const signed = `${String(headers['webhook-id'])}.${String(headers['webhook-timestamp'])}.${body}`;
  expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`);
  expect(Math.abs(Number(headers['webhook-timestamp']) - Date.now() / 1000)).toBeLessThan(300);
  expect(headers.authorization).toBe(`Basic ${btoa('crm:p@ss')}`);
  expect(payload.data).toMatchObject({ kind: 'demo', full_name: '陈伟', consent: true, utm_source: 'linkedin' });
});

test('an error, a dropped connection and a redirect are each retried with the same id and body', async () => {
  const script = [500, 0, 307];
  answer = () => script.shift() ?? 204;
  const email = await requestDemo(stack);
  await accepted(email, 'lead.created');

  expect(callsAbout(email).map(({ status, url }) => [status, url])).toEqual(
    [500, 0, 307, 204].map((status) => [status, '/hook']),
  );
  expect(new Set(callsAbout(email).map((call) => String(call.headers['webhook-id']) + call.body)).size).toBe(1);
});

test('a confirmation delivered after the cancellation still says confirmed', async () => {
  answer = () => 503;
  const { email } = await stack.register(event.id);
  await stack.coreApi(await mailedPath(stack, email, 'confirm'));
  await stack.coreApi(await mailedPath(stack, email, 'cancel'), { method: 'POST' });
  const before = callsAbout(email).length;
  await waitUntil('an attempt made after the cancellation', () => callsAbout(email).length > before + 2);
  answer = () => 204;

  const confirmed = (await accepted(email, 'registration.confirmed')).payload;
  const cancelled = (await accepted(email, 'registration.cancelled')).payload;
  expect(confirmed.data).toMatchObject({ status: 'confirmed', confirmed_at: confirmed.timestamp, ended_at: null });
  expect(cancelled.data).toMatchObject({ id: confirmed.data.id, event_slug: event.slug, end_reason: 'by_registrant' });
  expect(confirmed.timestamp < cancelled.timestamp).toBe(true);
});

test('mail goes out while a receiver hangs on to every webhook', async () => {
  let release!: (status: number) => void;
  const hanging = new Promise<number>((resolve) => (release = resolve));
  answer = () => hanging;
  const leads = await Promise.all(Array.from({ length: 12 }, () => requestDemo(stack)));
  await waitUntil('the receiver to be called', () => leads.flatMap(callsAbout).length >= 4);

  await stack.mailbox.waitFor((await stack.register(event.id)).email);
  expect(await stack.query(`select from outbox where status = 'pending' and last_error is not null`)).toEqual([]);
  release(204);
  await Promise.all(leads.map((email) => accepted(email, 'lead.created')));
});

test('a failed webhook is listed with its cause, and sent when retried', async () => {
  answer = () => 410;
  const email = await requestDemo(stack);
  await expect
    .poll(() => troubled(email))
    .toMatchObject([{ channel: 'webhook', state: 'failed', cause: 'HTTP 410', attempts: 1 }]);
  const id = String((await troubled(email))[0]?.id);

  answer = () => 204;
  await expectRefusal(stack.cli(['deliveries', 'retry', id, '999999']), /id 999999, so none was retried/);
  await expectRefusal(stack.cli(['deliveries', 'retry']), /--all/);
  expect(callsAbout(email)).toHaveLength(1);
  expect(await succeeded(stack.cli(['deliveries', 'retry', id]))).toMatch(/1 delivery/);
  await accepted(email, 'lead.created');
  await expect.poll(() => troubled(email)).toEqual([]);
});

test('mail that is still being retried is listed, and a retry brings it forward', async () => {
  await stack.worker.restart({ RETRY_DELAY: '1h' });
  stack.smtp.script({ refuse: () => ({ code: 451, text: '4.3.0 Try again later' }) });
  const { email } = await stack.register(event.id);
  await expect
    .poll(() => succeeded(stack.cli(['deliveries', 'list', '--channel', 'mail'])))
    .toMatch(new RegExp(`retrying +mail confirm +${email} .*Try again later`));

  stack.smtp.script({});
  await succeeded(stack.cli(['deliveries', 'retry', '--all']));
  expect((await stack.mailbox.waitFor(email)).link('/events/confirm/')).toBeTruthy();
});
