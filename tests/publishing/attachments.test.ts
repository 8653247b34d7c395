import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { get, request, type IncomingMessage } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { uploadAttachmentAnswer } from '#shared/contracts/attachments.ts';
import { CONTENT_LIMITS, uploadImageAnswer } from '#shared/contracts/operator-content.ts';
import { ATTACHMENT_PART_BYTES as PART, attachmentPath } from '#shared/rules/media.ts';
import { residentMegabytes, scrape } from '#tests/harness/metrics.ts';
import { newPdf } from '#tests/harness/pdf.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { operator } from './staff.ts';

const LIMIT = CONTENT_LIMITS.attachmentBytes;
const idOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex').slice(0, 32);
const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

describe.each(MODES)('%s', (mode) => {
  let stack: Stack;
  const pdf = newPdf(2 * PART + 1000);
  const largest = newPdf(LIMIT);
  const asOperator = () => ({ authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` });
  const urlOf = (file: Buffer) => stack.url + attachmentPath(idOf(file), 'Cloud Day.pdf');
  const upload = async (file: Buffer) =>
    uploadAttachmentAnswer.parse((await operator(stack, 'POST', '/attachments', file)).body);

  beforeAll(async () => {
    const env = { RATE_LIMIT: 'on', TRUST_PROXY: '1', MAX_WAIT: '2s', SHUTDOWN_TIMEOUT: '10s' };
    stack = await startStack({ mode, env });
    await upload(pdf);
    await upload(largest);
  });
  afterAll(() => stack?.stop());

  /** Takes the headers, and reads no further. */
  async function stalledDownload(client: number): Promise<IncomingMessage> {
    const call = get(urlOf(largest), { agent: false, headers: { 'x-forwarded-for': `203.0.113.${client}` } });
    onTestFinished(() => void call.destroy());
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      call.on('response', resolve).on('error', reject),
    );
    return response.on('error', () => undefined);
  }

  test('a PDF is served whole, as a download that can run nothing', async () => {
    const response = await fetch(urlOf(pdf));
    expect(idOf(await bytesOf(response))).toBe(idOf(pdf));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-length': String(pdf.length),
      'content-disposition': 'attachment; filename=cloud-day.pdf',
      'content-security-policy': expect.stringMatching(/^sandbox /),
      'x-content-type-options': 'nosniff',
      'x-robots-tag': 'noindex',
      'cache-control': 'no-cache',
    });
  });

  test('HEAD and a copy that is current get no body', async () => {
    const head = await fetch(urlOf(pdf), { method: 'HEAD' });
    expect(head.headers.get('content-length')).toBe(String(pdf.length));
    const headers = { 'if-none-match': String(head.headers.get('etag')), 'cache-control': 'max-age=0' };
    expect((await fetch(urlOf(pdf), { headers })).status).toBe(304);
  });

  test.each([
    ['0-0', 0, 1],
    [`${PART - 1}-${PART}`, PART - 1, PART + 1],
    [`${PART}-${2 * PART - 1}`, PART, 2 * PART],
    ['77-', 77, pdf.length],
    ['5-99999999', 5, pdf.length],
    ['-1500', pdf.length - 1500, pdf.length],
    ['-99999999', 0, pdf.length],
  ])('the range %s', async (range, start, end) => {
    const response = await fetch(urlOf(pdf), { headers: { range: `bytes=${range}`, 'if-range': `"${idOf(pdf)}"` } });
    expect(response.status).toBe(206);
    expect(response.headers.get('content-range')).toBe(`bytes ${start}-${end - 1}/${pdf.length}`);
    expect(idOf(await bytesOf(response))).toBe(idOf(pdf.subarray(start, end)));
  });

  test.each<[Record<string, string>, number, number]>([
    [{ range: `bytes=${pdf.length}-` }, 416, 0],
    [{ range: 'bytes=0-1,5-6' }, 200, pdf.length],
    [{ range: 'pages=1-2' }, 200, pdf.length],
    [{ range: 'bytes=0-1', 'if-range': '"another"' }, 200, pdf.length],
  ])('%j gets a %i', async (headers, status, length) => {
    const response = await fetch(urlOf(pdf), { headers });
    expect([response.status, (await bytesOf(response)).length]).toEqual([status, length]);
  });

  test('nothing is at a wrong id or name, nor at the operator’s route on the site', async () => {
    const id = idOf(pdf);
    const paths = [`${'0'.repeat(32)}/a.pdf`, '%00/a.pdf', `${id}/a.exe.pdf`, `${id}/%22.pdf`, `${id}/960.webp`];
    for (const path of paths) expect((await stack.api(`/media/${path}`)).status, path).toBe(404);
    expect((await stack.api(`/operator/files/${id}`, { headers: asOperator() })).status).toBe(404);
    expect((await stack.coreApi(`/operator/files/${id}`)).status).toBe(401);
  });

  test('the operator gets a file back as it is stored', async () => {
    const png = await sharp({ create: { width: 30, height: 20, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    const picture = uploadImageAnswer.parse((await operator(stack, 'POST', '/media', png)).body);
    const stored = (id: string) => fetch(`${stack.coreUrl}/operator/files/${id}`, { headers: asOperator() });

    const master = await stored(picture.id);
    expect(master.headers.get('content-type')).toBe('image/webp');
    expect(await sharp(await bytesOf(master)).metadata()).toMatchObject({ format: 'webp', width: 30 });
    expect(idOf(await bytesOf(await stored(idOf(pdf))))).toBe(idOf(pdf));
    expect((await stored('0'.repeat(32))).status).toBe(404);
  });

  test('what is not a whole PDF is refused', async () => {
    const refused = await operator(stack, 'POST', '/attachments', pdf.subarray(0, PART));
    expect(refused).toMatchObject({ status: 400, body: { error: expect.stringMatching(/cut short/) } });
    expect((await operator(stack, 'POST', '/attachments')).body.error).toMatch(/empty/);
  });

  test.each([
    ['before any of it is sent', { 'content-length': LIMIT + 1 }],
    ['when it gave no length', { 'transfer-encoding': 'chunked' }],
  ])('a body past the limit is refused %s', async (_when, headers) => {
    const call = request(`${stack.coreUrl}/operator/attachments`, {
      method: 'POST',
      headers: { ...asOperator(), ...headers },
    });
    onTestFinished(() => void call.destroy());
    if ('content-length' in headers) call.flushHeaders();
    else call.end(newPdf(LIMIT + 1));
    const [response] = await once(call, 'response');
    expect(await json(response)).toMatchObject({ code: 'too_large', error: expect.stringMatching(/25 MB/) });
  });

  if (mode === 'real')
    test('uploading again stores nothing more, and renews the file', async () => {
      await stack.query(`update attachments set created_at = now() - interval '2 hours' where id = $1`, [idOf(pdf)]);
      expect(await upload(pdf)).toEqual({ status: true, id: idOf(pdf), size: pdf.length });
      const parts = `select from attachment_parts join attachments on id = attachment_id
      where id = $1 and created_at > now() - interval '1 hour'`;
      expect(await stack.query(parts, [idOf(pdf)])).toHaveLength(3);
    });

  test('200 stalled downloads take little memory and nobody’s room, and one client only its share', async () => {
    const event = await stack.publishEvent();
    const before = await Promise.all([stack.web, stack.core].map(residentMegabytes));
    const stalled = await Promise.all(Array.from({ length: 200 }, (_, at) => stalledDownload(Math.floor(at / 64))));
    expect(new Set(stalled.map((response) => response.statusCode))).toEqual(new Set([200]));

    expect((await stack.register(event.id)).status).toBe(200);
    expect((await stack.api(`/events/${event.slug}`)).status).toBe(200);
    expect((await stalledDownload(0)).statusCode).toBe(429);
    // By the end of this one, every other has been sent all that its connection will take.
    expect(idOf(await buffer(await stalledDownload(9)))).toBe(idOf(largest));

    const after = await Promise.all([stack.web, stack.core].map(residentMegabytes));
    for (const [at, megabytes] of after.entries()) expect(megabytes - Number(before[at])).toBeLessThan(250);

    for (const response of stalled) response.destroy();
    await waitUntil('the places to be free', async () => (await scrape(stack.web)).gardawan_web_in_flight === 0);
  });

  test('a stalled download does not keep web from stopping cleanly', async () => {
    await stalledDownload(1);
    expect(await stack.web.kill('SIGTERM')).toMatchObject({ code: 0 });
    expect(stack.web.logs().filter(({ level }) => level === 'error')).toEqual([]);
  });
});
