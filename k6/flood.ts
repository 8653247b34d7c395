// One client floods each kind of public route in turn, while another registers.
import { check } from 'k6';
import http from 'k6/http';
import type { Options, Scenario } from 'k6/options';
import { ALL_ARRIVE, BASE_URL, numberSetting } from './lib/settings.ts';
import { findEvent, newAddress, register, type Target } from './lib/visitor.ts';

const FLOODER = '198.18.0.1';
const VISITOR = '198.18.0.2';
const CONNECTIONS = numberSetting('CONNECTIONS', 400);
const SECONDS = 5;
/** For the flood's last requests to be answered. */
const PAUSE = 2;
/** Within the limit of one client's registrations. */
const VISITS_A_SECOND = 8;

function send(path: string, body?: string | Record<string, string>, headers: Record<string, string> = {}): void {
  http.request(body ? 'POST' : 'GET', BASE_URL + path, body, {
    headers: { 'accept-encoding': 'gzip', 'x-forwarded-for': FLOODER, ...headers },
    tags: { name: 'flood' },
    responseType: 'none',
  });
}

const madeUp = (): string => crypto.randomUUID().replaceAll('-', '');
const anyNumber = (): number => Math.ceil(Math.random() * 999_999);
const oneOf = (...paths: string[]): void => send(paths[anyNumber() % paths.length] ?? '/');

const FLOODS: Record<string, (event: Target) => unknown> = {
  cached_pages: ({ slug }) => oneOf('/', '/news', `/events/${slug}`),
  forced_renders: ({ slug }) => send(`/events/${slug}`, undefined, { cookie: `seats_changed=${Date.now() + 1000}` }),
  made_up_queries: () => oneOf(`/news?category=${madeUp()}`, `/news?page=${anyNumber()}`, `/?product=${madeUp()}`),
  unknown_slugs: () => oneOf(`/events/${madeUp()}`, `/news/${madeUp()}`, `/solutions/${madeUp()}`, `/${madeUp()}`),
  feed: () => send('/feed.xml'),
  sitemap: () => send('/sitemap.xml'),
  api_reads: () =>
    oneOf(
      `/api/blog/latest?limit=50&id=${anyNumber()}`,
      `/api/blog?category_slug=${madeUp()}`,
      `/api/events/${madeUp()}`,
      `/api/events/${madeUp()}/calendar.ics`,
    ),
  check_email: ({ id }) => send(`/api/events/${id}/check-email?email=${newAddress()}`),
  links: () => oneOf(`/events/cancel/${madeUp()}`, `/events/confirm/${madeUp()}`, `/api/events/confirm/${madeUp()}`),
  beacons: () => send('/api/beacon', JSON.stringify({ type: 'pageview', url: `/?n=${anyNumber()}` })),
  media: () => send(`/media/${madeUp()}/480.webp`),
  forms: (event) => register(event, newAddress(), FLOODER),
  plain_forms: () => send('/', { intent: 'demo', full_name: madeUp() }),
};

function phase(kind: string, index: number): [string, Scenario][] {
  const timing = { startTime: `${index * (SECONDS + PAUSE)}s`, duration: `${SECONDS}s` };
  const visits = { rate: VISITS_A_SECOND, preAllocatedVUs: 2 * VISITS_A_SECOND };
  return [
    [
      kind,
      {
        executor: 'constant-vus',
        exec: 'flood',
        env: { KIND: kind },
        vus: CONNECTIONS,
        gracefulStop: `${PAUSE}s`,
        ...timing,
      },
    ],
    [`during_${kind}`, { executor: 'constant-arrival-rate', exec: 'visit', ...visits, ...timing }],
  ];
}

const kinds = __ENV.KINDS?.split(',') ?? Object.keys(FLOODS);

export const options: Options = {
  scenarios: Object.fromEntries(kinds.flatMap(phase)),
  thresholds: {
    ...ALL_ARRIVE,
    checks: ['rate==1'],
    ...Object.fromEntries(kinds.map((kind) => [`seated_duration{scenario:during_${kind}}`, ['p(95)<500']])),
  },
};

export const setup = findEvent;

export function flood(event: Target): void {
  FLOODS[__ENV.KIND ?? '']?.(event);
}

export function visit(event: Target): void {
  check(register(event, newAddress(), VISITOR), { 'the other client is seated': (outcome) => outcome === 'seated' });
}
