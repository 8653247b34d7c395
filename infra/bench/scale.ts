import type { ApiAnswer } from '#tests/harness/http.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { median, type Verdict } from './measure.ts';

const EVENTS = 20;
const WARM_UP = 100;
const SAMPLES = 300;
const TARGET = 1.5;

type Filled = { stack: Stack; articles: number };

async function fill(stack: Stack, registrations: number, articles: number): Promise<Filled> {
  console.log(`Storing ${registrations} registrations and ${articles} articles...`);
  await stack.query(`
    insert into events (slug, title, description, event_type, event_date, registration_deadline, max_participants)
    select 'event-' || n, 'Event ' || n, repeat('<p>Agenda</p>', 100), 'online', now() + interval '30 days',
      now() + interval '20 days', 1000000 from generate_series(1, ${EVENTS}) n;
    insert into registrations (event_id, status, fullname, email, company, job_title, seated_at, confirmed_at)
    select 1 + n % ${EVENTS}, 'confirmed', 'Load Test', md5(n::text) || '@example.com', 'Load Test', 'Load Test', now(), now()
    from generate_series(1, ${registrations}) n;
    insert into outbox (channel, kind, priority, registration_id, status)
    select 'mail', 'confirm', 1, id, 'sent' from registrations;
    insert into articles (slug, title, content, category, category_slug, publish_date)
    select 'article-' || n, 'Article ' || n, repeat('<p>' || md5(n::text) || '</p>', 100), 'Topic ' || n % 4,
      'topic-' || n % 4, now() - n * interval '1 hour' from generate_series(1, ${articles}) n`);
  await stack.query('vacuum analyze');
  await stack.query('checkpoint');
  return { stack, articles };
}

// Asked of core, since web's caches would hide the cost.
const CALLS: Record<string, (filled: Filled) => Promise<ApiAnswer>> = {
  'active events': ({ stack }) => stack.coreApi('/api/events/active'),
  'news, first page': ({ stack }) => stack.coreApi('/api/blog?page=1&limit=6'),
  'news, a deep page': ({ stack, articles }) => stack.coreApi(`/api/blog?page=${Math.floor(articles / 6)}&limit=6`),
  'news in a category': ({ stack }) => stack.coreApi('/api/blog?page=2&limit=6&category_slug=topic-1'),
  categories: ({ stack }) => stack.coreApi('/api/blog_category'),
  'related news': ({ stack }) => stack.coreApi('/api/blog/related?id=1&category_slug=topic-1&page=1&limit=3'),
  'check-email': ({ stack }) => stack.coreApi(`/api/events/1/check-email?email=${uniqueEmail()}`),
  register: ({ stack }) => stack.register(1, {}, { headers: { 'idempotency-key': crypto.randomUUID() } }),
};

async function timed(call: () => Promise<ApiAnswer>): Promise<number> {
  const startedAt = performance.now();
  const { status } = await call();
  if (status !== 200) throw new Error(`A call answered ${status}`);
  return performance.now() - startedAt;
}

export async function benchScale(): Promise<Verdict[]> {
  const options = { mode: 'real', webs: 0, workers: 0 } as const;
  const stacks = [await startStack(options), await startStack(options)] as const;
  try {
    const [small, large] = [await fill(stacks[0], 100_000, 1000), await fill(stacks[1], 1_000_000, 10_000)];
    const ratios: number[] = [];
    for (const [name, call] of Object.entries(CALLS)) {
      const times: [number[], number[]] = [[], []];
      for (let sample = 0; sample < WARM_UP + SAMPLES; sample += 1) {
        times[0].push(await timed(() => call(small)));
        times[1].push(await timed(() => call(large)));
      }
      const [tenth, whole] = [median(times[0].slice(WARM_UP)), median(times[1].slice(WARM_UP))];
      ratios.push(whole / tenth);
      console.log(`${name.padEnd(22)} ${tenth.toFixed(2)} ms at a tenth, ${whole.toFixed(2)} ms at full size`);
    }
    const worst = Math.max(...ratios);
    const what = 'Slowest growth of a call, at ten times the data';
    return [{ what, figure: `${worst.toFixed(2)}x`, target: `at most ${TARGET}x`, met: worst <= TARGET }];
  } finally {
    await Promise.all(stacks.map((stack) => stack.stop()));
  }
}
