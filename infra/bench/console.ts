import { setTimeout as sleep } from 'node:timers/promises';
import { signIn, type SignedIn } from '#tests/harness/console.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { p95, under, type Verdict } from './measure.ts';

const RECORDS = 100_000;
const IMPORTED = 5000;
const SAMPLES = 20;
const LONGEST_ANSWER = 200;
const LONGEST_IMPORT = 10_000;

type Call = [method: string, route: string, body?: object];

const GUESTS = '/events/large/guests/search';
const CALLS: Record<string, Call> = {
  overview: ['GET', '/overview'],
  events: ['GET', '/events?status=all'],
  guests: ['POST', GUESTS, {}],
  'guests, a deep page': ['POST', GUESTS, { page: 1500 }],
  'guests, a rare word': ['POST', GUESTS, { search: 'guest77777' }],
  'guests, common words': ['POST', GUESTS, { search: 'guest bank' }],
  leads: ['POST', '/leads/search', {}],
  'leads, new': ['POST', '/leads/search', { state: 'new' }],
  'leads, a deep page': ['POST', '/leads/search', { page: 1500 }],
  'leads, a rare word': ['POST', '/leads/search', { search: 'guest77777' }],
  'people, a rare word': ['POST', '/people/search', { search: 'guest77777' }],
  'people, a common word': ['POST', '/people/search', { search: 'bank' }],
  'a company': ['GET', '/companies/bank7.example'],
  results: ['GET', '/events/large/results'],
};

async function fill(stack: Stack): Promise<void> {
  const { id } = await stack.publishEvent({ slug: 'large' });
  const person = `'Guest ' || n, 'guest' || n || '@bank' || n % 2000 || '.example', 'Bank ' || n % 2000, 'Engineer',
    jsonb_build_object('utm_source', 'source' || n % 6), now() - n * interval '10 seconds'`;
  await stack.query(`
    insert into registrations (event_id, status, seated_at, confirmed_at, reminded_at, fullname, email, company, job_title, attribution, created_at)
    select ${id}, 'confirmed', now(), now(), now(), ${person} from generate_series(1, ${RECORDS}) n;
    insert into leads (kind, phone, message, full_name, email, company, job_title, attribution, created_at)
    select 'demo', '0812' || n, 'Please call.', ${person} from generate_series(${RECORDS / 2 + 1}, ${RECORDS * 1.5}) n`);
  await stack.query('vacuum analyze');
}

async function timed({ call }: SignedIn, ...[method, route, body]: Call): Promise<number> {
  const startedAt = performance.now();
  const { status } = await call(method, route, body);
  if (status !== 200) throw new Error(`${route} answered ${status}`);
  return Math.round(performance.now() - startedAt);
}

async function importAmongVisitors(stack: Stack, staff: SignedIn): Promise<number> {
  const { id, slug } = await stack.publishEvent();
  const rows = Array.from({ length: IMPORTED }, (_, row) => `Guest ${row},import${row}@example.com,Bank,Engineer`);
  const done = new AbortController();
  const visiting = (async () => {
    let [registered, slowest] = [0, 0];
    for (; !done.signal.aborted; registered++) {
      const startedAt = performance.now();
      if ((await stack.register(id)).status !== 200) throw new Error('A visitor was refused during the import');
      slowest = Math.max(slowest, performance.now() - startedAt);
      await sleep(20);
    }
    console.log(`${registered} visitors registered during the import; the slowest waited ${Math.round(slowest)} ms`);
  })();
  const file = Buffer.from(['Name,Email,Company,Job title', ...rows].join('\n'));
  const [took] = await Promise.all([
    timed(staff, 'POST', `/events/${slug}/guests/import`, file).finally(() => done.abort()),
    visiting,
  ]);
  const [stored] = await stack.query<{ rows: number }>(
    `select count(*)::int as rows from registrations where email like 'import%'`,
  );
  if (stored?.rows !== IMPORTED) throw new Error(`The import stored ${stored?.rows} rows`);
  return took;
}

export async function benchConsole(): Promise<Verdict[]> {
  const stack = await startStack({ mode: 'real', console: true });
  try {
    await fill(stack);
    const admin = await signIn(stack, 'admin');
    const verdicts = [];
    for (const [name, call] of Object.entries(CALLS)) {
      await timed(admin, ...call);
      const times = [];
      for (let sample = 0; sample < SAMPLES; sample++) times.push(await timed(admin, ...call));
      verdicts.push(under(`${name}, p95`, p95(times), LONGEST_ANSWER));
    }
    return [...verdicts, under(`Importing ${IMPORTED} rows`, await importAmongVisitors(stack, admin), LONGEST_IMPORT)];
  } finally {
    await stack.stop();
  }
}
