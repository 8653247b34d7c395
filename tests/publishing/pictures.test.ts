import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { uploadImageAnswer } from '#shared/contracts/operator-content.ts';
import { IMAGE_WIDTHS } from '#shared/rules/media.ts';
import type { ProductProcess } from '#tests/harness/product-process.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { succeeded } from '#tests/staff/steps.ts';

const SIZES = IMAGE_WIDTHS.length + 1;

// The workers are stopped between tests.
let stack: Stack;
const stopWorkers = () => Promise.all(stack.workers.map((worker) => worker.kill('SIGTERM')));
beforeAll(async () => {
  stack = await startStack({ mode: 'real', workers: 2 });
  await stopWorkers();
});
afterEach(async () => {
  await stopWorkers();
  await stack.query('delete from media');
});
afterAll(() => stack?.stop());

const newColour = () => ({ r: randomInt(256), g: randomInt(256), b: randomInt(256) });
const photo = (width = 1600, height = 400) =>
  sharp({ create: { width, height, channels: 3, background: newColour() } });
const DRAWING = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><circle r="9"/></svg>');

async function send(bytes: Buffer) {
  const headers = { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` };
  const answer = await fetch(`${stack.coreUrl}/operator/media`, {
    method: 'POST',
    headers,
    body: new Uint8Array(bytes),
  });
  return answer.json();
}
const upload = async (bytes: Buffer) => uploadImageAnswer.parse(await send(bytes)).id;

async function storeAsIs(id: string, bytes: Buffer) {
  await stack.query('insert into media (id, bytes, width, height) values ($1, $2, 40, 10)', [id, bytes]);
  return id;
}

async function open(url: string, headers = {}) {
  const response = await fetch(url, { headers });
  expect(response.status).toBe(200);
  const { format, width } = await sharp(await response.arrayBuffer()).metadata();
  return { format, width, forGood: response.headers.get('cache-control')?.includes('immutable') };
}

async function resizesBy({ opsUrl }: ProductProcess) {
  const metrics = await (await fetch(`${opsUrl}/metrics`)).text();
  return Number(/^gardawan_image_resizes_total\S* (\d+)/m.exec(metrics)?.[1]);
}

const sizesOf = async (id: string) =>
  (await stack.query('select from media_variants where media_id = $1', [id])).length;

test('new pictures are shown at once with no worker, and kept for good only once the workers have sized each once', async () => {
  const originals = await Promise.all(Array.from({ length: 11 }, () => photo().jpeg().toBuffer()));
  const ids = await Promise.all([...originals, DRAWING].map(upload));
  const urls = ids.map((id) => `${stack.url}/media/${id}/480.webp`);
  const before = await resizesBy(stack.core);

  const seen = await Promise.all(Array.from({ length: 20 }, () => urls.map((url) => open(url))).flat());
  expect(seen.filter(({ format, forGood }) => format !== 'webp' || forGood)).toEqual([]);

  await Promise.all(stack.workers.map((worker) => worker.start()));
  for (const url of urls) await expect.poll(() => open(url)).toEqual({ format: 'webp', width: 480, forGood: true });
  for (const id of ids) await expect.poll(() => sizesOf(id)).toBe(SIZES);
  const [first = 0, second = 0] = await Promise.all(stack.workers.map(resizesBy));
  expect(first + second).toBe(ids.length * SIZES);
  expect(await resizesBy(stack.core)).toBe(before);
});

test('a caller that takes no stand-in gets the size itself, made once for a whole rush', async () => {
  const url = `${stack.coreUrl}/media/${await upload(await photo().png().toBuffer())}/720.webp`;
  const before = await resizesBy(stack.core);
  const headers = { authorization: `Bearer ${stack.env.CORE_API_TOKEN}` };
  for (const seen of await Promise.all(Array.from({ length: 100 }, () => open(url, headers)))) {
    expect(seen).toEqual({ format: 'webp', width: 720, forGood: true });
  }
  expect(await resizesBy(stack.core)).toBe(before + 1);
});

test('a drawing that is stored as SVG is never sent as one', async () => {
  const id = await storeAsIs('d'.repeat(32), DRAWING);
  expect(await open(`${stack.url}/media/${id}/320.webp`)).toEqual({ format: 'webp', width: 320, forGood: true });
});

test('a picture that cannot be rendered holds up no other, and sizes are made again after a restore', async () => {
  const good = await upload(await photo().jpeg().toBuffer());
  const broken = await storeAsIs('b'.repeat(32), Buffer.from('RIFF and no more'));
  const earlierLogs = stack.worker.logs().length;
  await stack.worker.start();
  await expect.poll(() => sizesOf(good)).toBe(SIZES);
  expect(
    stack.worker
      .logs()
      .slice(earlierLogs)
      .filter((line) => line.image === broken),
  ).toHaveLength(1);

  await succeeded(stack.cli(['backup', 'pictures.gz']));
  await succeeded(stack.cli(['restore', 'pictures.gz', '--replace']));
  await expect.poll(() => sizesOf(good)).toBe(SIZES);
});

/** In MB, with its children, as a container's limit counts it. */
function memoryOf(pid: number | string): number {
  try {
    const own = Number(/VmRSS:\s+(\d+) kB/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return [...children].reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

test.runIf(process.platform === 'linux')(
  'costly uploads at once stay within the memory that the chart gives core',
  async () => {
    // Each takes 300 MB to unpack. Bytes after its end make it another file.
    const large = await photo(10_000, 5000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
    const steps = Array.from({ length: 60 }, (_, step) => `<feFlood result="r${step}"/>`).join('');
    const greedy = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="400"><filter id="f">${steps}</filter><rect width="100" height="400" filter="url(#f)"/></svg>`;
    let peak = 0;
    const watch = setInterval(() => (peak = Math.max(peak, memoryOf(stack.core.pid))), 20);
    onTestFinished(() => clearInterval(watch));

    const [refusal] = await Promise.all([
      send(Buffer.from(greedy)),
      ...[1, 2, 3].map((ending) => upload(Buffer.concat([large, Buffer.of(ending)]))),
    ]);
    expect(refusal).toMatchObject({ code: 'invalid', error: expect.stringContaining('too much memory') });
    expect(peak).toBeGreaterThan(300);
    expect(peak).toBeLessThan(1024);
  },
);
