// A core that offers only the basic calls, and answers as other people's servers do: ids and counts as strings,
// times without a zone, `status: 1`, and refusals as a 200.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { formatInZone } from '#shared/rules/dates.ts';
import { parseJsonObject } from './http.ts';

const DAY = 86_400_000;

type Fields = Record<string, unknown>;
export type CoreEvent = Fields & { id: string; slug: string; title: string };
export type CoreArticle = Fields & { id: string; slug: string; title: string; category: string; category_slug: string };
export type CoreRegistration = { eventId: string; token: string; confirmed: boolean; body: Fields };
export type ReceivedCall = { method: string; url: string; headers: IncomingHttpHeaders; body: Fields };

/** What to do to matching calls. `until` holds the answer back; `status` or `body` replaces it; `drop` cuts the line. */
export type Fault = { delay?: number; until?: Promise<unknown>; status?: number; body?: unknown; drop?: boolean };

export type MinimalCore = {
  url: string;
  /** Change these freely; the next call sees it. */
  events: CoreEvent[];
  articles: CoreArticle[];
  registrations: CoreRegistration[];
  addEvent: (fields?: Fields) => CoreEvent;
  addArticle: (fields?: Fields) => CoreArticle;
  /** The calls received whose address matches: a string is a prefix. */
  calls: (match?: string | RegExp) => ReceivedCall[];
  /** Returns the function that ends the fault. */
  fault: (match: string | RegExp, fault: Fault) => () => void;
  /** Holds matching answers back until the returned function is called. */
  hold: (match: string | RegExp) => () => void;
  /** Ends every fault and forgets the calls. */
  reset: () => void;
  stop: () => Promise<void>;
};

/** As the clocks in Jakarta show it, with no zone. */
export function zoneless(time: number): string {
  return formatInZone(new Date(time), 'Asia/Jakarta', 'YYYY-MM-DD HH:mm:ss');
}

const matches = (match: string | RegExp, url: string): boolean =>
  typeof match === 'string' ? url.startsWith(match) : match.test(url);
const isAhead = (time: unknown): boolean => String(time).replace('T', ' ') > zoneless(Date.now());

type Answer = [status: number, body: unknown];
const NOT_FOUND: Answer = [404, { status: 0, error: 'Not found' }];
const found = (data: unknown): Answer => (data ? [200, { status: 1, data }] : NOT_FOUND);

export async function startMinimalCore(): Promise<MinimalCore> {
  let received: ReceivedCall[] = [];
  const faults = new Set<{ match: string | RegExp; fault: Fault }>();
  let lastId = 0;

  function registrationOf(eventId: string, email: unknown): CoreRegistration | undefined {
    return core.registrations.find((one) => one.eventId === eventId && one.body.business_email === email);
  }

  function register(eventId: string, body: Fields): Answer {
    const event = core.events.find(({ id }) => id === eventId);
    if (!event) return NOT_FOUND;
    if (registrationOf(eventId, body.business_email)) return [200, { status: 0, error: 'Already registered' }];
    if (event.max_participants !== null) {
      if (Number(event.available_slots) <= 0) return [400, { status: 0, error: 'No seats left' }];
      event.available_slots = String(Number(event.available_slots) - 1);
    }
    core.registrations.push({ eventId, token: `minimal-token-${++lastId}`, confirmed: false, body });
    return [201, { status: 1 }];
  }

  function confirm(token: string): Answer {
    const registration = core.registrations.find((one) => one.token === token);
    if (!registration) return NOT_FOUND;
    registration.confirmed = true;
    const event_title = core.events.find(({ id }) => id === registration.eventId)?.title;
    return [200, { status: 1, message: 'Confirmed', event_title, registration_id: token.split('-').at(-1) }];
  }

  function listArticles(query: URLSearchParams): Answer {
    const [page, limit, category] = [Number(query.get('page')), Number(query.get('limit')), query.get('category_slug')];
    const all = core.articles.filter(
      (one) => one.id !== query.get('id') && (!category || one.category_slug === category),
    );
    const pagination = { totalPages: String(Math.ceil(all.length / limit)) };
    return [200, { data: all.slice((page - 1) * limit, page * limit), pagination }];
  }

  function answer({ method, url, body }: ReceivedCall): Answer {
    const { pathname, searchParams } = new URL(url, core.url);
    const [, , section, name = '', action = ''] = pathname.split('/').map(decodeURIComponent);
    if (method === 'POST') {
      if (section === 'contact' || section === 'partner') return [201, 'Saved'];
      return section === 'events' && action === 'register' ? register(name, body) : NOT_FOUND;
    }
    if (section === 'blog_category') {
      const categories = new Map(core.articles.map((one) => [one.category_slug, one.category]));
      return [200, { data: [...categories].map(([slug, title]) => ({ title, slug })) }];
    }
    if (section === 'blog') {
      if (['', 'latest', 'related'].includes(name)) return listArticles(searchParams);
      const data = core.articles.find(({ slug }) => slug === name);
      return data ? [200, { data }] : NOT_FOUND;
    }
    if (section !== 'events') return NOT_FOUND;
    if (name === 'confirm') return confirm(action);
    if (action === 'check-email')
      return [200, { status: 1, exists: registrationOf(name, searchParams.get('email')) ? 1 : 0 }];
    if (action) return NOT_FOUND;
    if (name === 'active') return found(core.events.filter((one) => isAhead(one.registration_deadline)));
    if (name !== 'upcoming-closed') return found(core.events.find(({ slug }) => slug === name));
    return found(core.events.filter((one) => !isAhead(one.registration_deadline) && isAhead(one.event_date)));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '', headers } = request;
    const call: ReceivedCall = { method, url, headers, body: parseJsonObject(await text(request)) ?? {} };
    received.push(call);
    const fault = [...faults].findLast(({ match }) => matches(match, url))?.fault ?? {};
    if (fault.drop) return void response.destroy();
    const replaced = fault.status !== undefined || fault.body !== undefined;
    const [status, body] = replaced ? [fault.status ?? 200, fault.body ?? { status: 0 }] : answer(call);
    // Written before the wait, as by a server that has read its database and is slow to reply.
    const json = typeof body === 'string' ? body : JSON.stringify(body);
    if (fault.delay) await new Promise((resolve) => setTimeout(resolve, fault.delay));
    await fault.until;
    response.writeHead(status, { 'content-type': 'application/json' }).end(json);
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    handle(request, response).catch(() => response.destroy());
  });
  await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
  const address = server.address();

  const core: MinimalCore = {
    url: `http://127.0.0.1:${typeof address === 'object' ? address?.port : address}`,
    events: [],
    articles: [],
    registrations: [],
    addEvent(fields) {
      const id = String(++lastId);
      const event = {
        id,
        slug: `event-${id}`,
        title: `Test Event ${id}`,
        image: null,
        description: '<p>A morning on <strong>cloud security</strong>.</p>',
        event_type: 'offline',
        event_date: zoneless(Date.now() + 30 * DAY),
        event_location: 'Menara Contoh, Jakarta',
        registration_deadline: zoneless(Date.now() + 28 * DAY),
        max_participants: '100',
        available_slots: '100',
        ...fields,
      };
      core.events.push(event);
      return event;
    },
    addArticle(fields) {
      const id = String(++lastId);
      const article = {
        id,
        slug: `article-${id}`,
        title: `Test Article ${id}`,
        image: null,
        content: '<p>How an attack path forms, and where to cut it.</p>',
        category: 'Guides',
        category_slug: 'guides',
        publish_date: zoneless(Date.now() - DAY),
        ...fields,
      };
      core.articles.unshift(article);
      return article;
    },
    calls: (match = '') => received.filter(({ url }) => matches(match, url)),
    fault(match, fault) {
      const entry = { match, fault };
      faults.add(entry);
      return () => void faults.delete(entry);
    },
    hold(match) {
      const released = new EventTarget();
      const end = core.fault(match, { until: once(released, 'release') });
      return () => {
        end();
        released.dispatchEvent(new Event('release'));
      };
    },
    reset() {
      faults.clear();
      received = [];
    },
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return core;
}
