import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { Failure } from '#server/platform/http/failure.ts';
import { lifetimeOf, SEATS } from '../gateway/freshness.ts';
import { pageAddress } from './page-address.ts';
import { createPageCache } from './page-cache.ts';
import type { RenderedPage, RenderOrder } from './renderer.ts';

const demand = { requestId: 'test', seatsAfter: 0 };

function setUp(change: (order: RenderOrder) => Partial<RenderedPage> = () => ({})) {
  const clock = { now: 1_000_000 };
  const render = vi.fn(async (order: RenderOrder): Promise<RenderedPage> => {
    const body = Buffer.from(`rendered at ${clock.now}`.padEnd(10_000));
    return {
      status: 200,
      headers: [],
      body,
      lifetime: lifetimeOf(clock.now, SEATS),
      ...change(order),
    };
  });
  const cache = createPageCache({ render, maxBytes: 200_000, count: () => {}, now: () => clock.now });
  const admit = vi.fn((work) => work());
  const fill = (path: string, seatsAfter = 0) =>
    cache.fill({ address: pageAddress(path, ''), demand: { ...demand, seatsAfter }, mayStream: true, admit });
  const find = (path: string, seatsAfter = 0) =>
    cache
      .find(pageAddress(path, ''), { ...demand, seatsAfter })
      ?.variant('identity')
      .bytes.toString()
      .trim();
  return { clock, render, admit, fill, find };
}

test('renders once, and takes one place, for 500 visitors who arrive together', async () => {
  const { render, admit, fill } = setUp();
  const answers = await Promise.all(Array.from({ length: 500 }, () => fill('/events')));
  expect(new Set(answers).size).toBe(1);
  expect(render).toHaveBeenCalledTimes(1);
  expect(admit).toHaveBeenCalledTimes(1);
});

test('keeps a page no longer than the data in it', async () => {
  const { clock, fill, find } = setUp(() => ({ lifetime: lifetimeOf(1_000_000 - 1500, SEATS) }));
  await fill('/events');
  clock.now += 500;
  expect(find('/events')).toBeUndefined();
});

test('answers with the old page while it renders the new one', async () => {
  const { clock, fill, find } = setUp();
  await fill('/events');
  clock.now += SEATS.refreshAfter;
  expect(find('/events')).toBe('rendered at 1000000');
  await expect.poll(() => find('/events')).toBe(`rendered at ${clock.now}`);
});

test('withholds a page from before the visitor took a seat', async () => {
  const { clock, fill, find } = setUp();
  await fill('/events');
  expect(find('/events', clock.now)).toBeUndefined();
  expect(find('/events')).toBeDefined();
});

test('renews an expired page without asking for a place', async () => {
  const { clock, admit, fill } = setUp();
  await fill('/events');
  clock.now += 3_600_000;
  await fill('/events');
  expect(admit).toHaveBeenCalledTimes(1);
});

test('makes a claim to have just taken a seat ask for a place, and gives the recent page if there is none', async () => {
  const { clock, render, admit, fill } = setUp();
  const recent = await fill('/events');
  admit.mockRejectedValue(new Failure('rate_limited', 'Too many'));
  expect(await fill('/events', clock.now)).toBe(recent);
  expect(render).toHaveBeenCalledTimes(1);
});

test('keeps a complete copy of a page that had to stream, never the streamed one', async () => {
  const body = Readable.from('shell');
  const { fill, find } = setUp(({ mayStream }) => (mayStream ? { body, lifetime: undefined } : {}));
  expect((await fill('/events')).body).toBe(body);
  await expect.poll(() => find('/events')).toBe('rendered at 1000000');
});

test('does not keep an error', async () => {
  const { fill, find } = setUp(() => ({ status: 503, lifetime: undefined }));
  expect(await fill('/events')).toMatchObject({ status: 503 });
  expect(find('/events')).toBeUndefined();
});

test('lets go of the pages least asked for when its bytes run out', async () => {
  const { fill, find } = setUp();
  await fill('/events');
  for (let n = 0; n < 100; n++) {
    await fill(`/news/${n}`);
    expect(find('/events')).toBeDefined();
  }
  const kept = Array.from({ length: 100 }, (_, n) => find(`/news/${n}`)).filter(Boolean);
  expect(kept.length).toBeLessThan(200_000 / 10_000);
  expect(find('/news/99')).toBeDefined();
});

test('streams to a few of a crowd that a slow block holds up, and has the rest share one copy', async () => {
  const { render, fill } = setUp(({ mayStream }) => (mayStream ? { body: Readable.from('shell') } : {}));
  const renderAtOnce = render.getMockImplementation();
  let finishBlock;
  const block = new Promise((resolve) => (finishBlock = resolve));
  render.mockImplementation(async (order) => {
    if (!order.mayStream) await block;
    return renderAtOnce(order);
  });

  const crowd = Promise.all(Array.from({ length: 200 }, () => fill('/events')));
  await expect.poll(() => render.mock.calls.length).toBeGreaterThan(2);
  finishBlock();
  expect((await crowd).filter((answer) => answer.body instanceof Readable)).toHaveLength(5);
});
