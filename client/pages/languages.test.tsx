// Every page, rendered in a made-up language that has no Latin letter: any that is left came from no catalogue.
import { text as readText } from 'node:stream/consumers';
import { Parser } from 'htmlparser2';
import { HelmetProvider } from 'react-helmet-async';
import { expect, test } from 'vitest';
import { COPY } from '#client/content/copy.ts';
import { Layout } from '#client/layout/layout.tsx';
import { PageProvider, pageStateOf } from '#client/renderer/page-context.ts';
import { renderApp } from '#client/renderer/render-app.tsx';
import { DEMO_PRODUCTS } from '#shared/contracts/demo-products.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { findPageRoute, PAGE_ROUTES, readQuery } from '#shared/routes.ts';

const FULL_WIDTH = 0xfee0;
const MARKUP_OR_LETTER = /<[^>]*>|&\w+;|\{\w+|[A-Za-z]/g;
const widen = (text: string) =>
  text.replace(MARKUP_OR_LETTER, (part) =>
    part.length > 1 ? part : String.fromCharCode(part.charCodeAt(0) + FULL_WIDTH),
  );

/** In the copy, these fields hold addresses and names that code goes by. */
const NOT_WORDS = new Set(['href', 'url', 'link', 'image', 'id', 'name', 'unit', 'icon']);

function translated(value, kept = new Set()) {
  if (typeof value === 'string') return widen(value);
  if (Array.isArray(value)) return value.map((item) => translated(item, kept));
  if (typeof value !== 'object') return value;
  const isKept = (key) => kept.has(key) || (key === 'related' && Array.isArray(value[key]));
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, isKept(key) ? field : translated(field, kept)]),
  );
}

const language = 'wide';
Object.assign(MESSAGES, { [language]: translated(MESSAGES.en) });
Object.assign(COPY, { [language]: translated(COPY.en, NOT_WORDS) });

const TEXT = '文';
const phone = { shown: '021 555 0100', international: '+62215550100' };
const site = {
  brandName: TEXT,
  contactEmail: `${TEXT}@${TEXT}`,
  contactPhone: phone,
  contactWhatsApp: phone,
  officeAddress: TEXT,
  publicUrl: 'https://example.com',
  timeZone: 'Asia/Jakarta',
};
const AHEAD = '2099-03-10T02:00:00Z';
const event = {
  id: 1,
  slug: 'one',
  title: TEXT,
  image: null,
  description: TEXT,
  event_type: 'offline',
  event_date: AHEAD,
  event_location: TEXT,
  registration_deadline: AHEAD,
  max_participants: 10,
  available_slots: 5,
  end_date: AHEAD,
  waitlist: true,
  cancelled: false,
  self_service: true,
};
const questions = ['text', 'choice', 'choices', 'consent'].map((type) => ({
  key: type,
  label: TEXT,
  type,
  options: [TEXT],
  required: false,
}));
const rich = {
  ...event,
  id: 3,
  slug: 'rich',
  approval: true,
  business_email_only: true,
  hybrid: true,
  speakers: [{ name: TEXT, role: TEXT, photo: null }],
  partners: [{ name: TEXT, logo: null, url: 'https://example.com' }],
  questions,
  certificate_hours: 3,
};
const BEHIND = '2020-03-10T02:00:00Z';
const events = [
  event,
  { ...event, id: 2, slug: 'full', available_slots: 0, event_type: 'online' },
  rich,
  { ...event, id: 4, slug: 'later', registration_opens: AHEAD, map_url: 'https://example.com' },
  {
    ...event,
    id: 5,
    slug: 'over',
    event_date: BEHIND,
    registration_deadline: BEHIND,
    end_date: BEHIND,
    has_materials: true,
  },
];
const person = {
  situation: {
    reason: 'confirmed',
    message: TEXT,
    next: 'view_event',
    can_cancel: true,
    event: { ...event, state: 'open' },
  },
  guest: { fullname: TEXT, business_email: TEXT, mobile_phone: null, company_organization: TEXT, job_title: TEXT },
  questions,
};
const article = {
  id: 1,
  slug: 'one',
  title: TEXT,
  image: null,
  content: TEXT,
  category: TEXT,
  category_slug: 'guides',
  publish_date: AHEAD,
};
const ANSWERS = {
  activeEvents: events,
  upcomingClosedEvents: events,
  articles: { articles: [article], totalPages: 3 },
  categories: [{ title: TEXT, slug: 'guides' }],
  article,
  latestArticles: [article],
  relatedArticles: [article],
  preview: { kind: 'events', data: event, expires_at: AHEAD },
  cancellation: { registration_status: 'confirmed', held_seat: true, event_title: TEXT, event_date: AHEAD },
  guestPage: {
    ...person,
    answers: {},
    consents: [],
    can_edit: true,
    can_pass_on: true,
    passing_to: null,
    materials: [],
  },
  invitation: {
    ...person,
    situation: { ...person.situation, reason: 'invited', next: 'accept' },
    passed_by: null,
    accept_by: AHEAD,
  },
  joining: { ...person, is_confirmed: true, meeting_url: 'https://meet.example', timing: 'early', counts_from: AHEAD },
  certificate: {
    certificate: {
      language: 'en',
      name: TEXT,
      event_title: TEXT,
      issuer: TEXT,
      event_date: AHEAD,
      issued_at: AHEAD,
      time_zone: 'Asia/Jakarta',
      hours: 3,
    },
  },
  optOut: { email: TEXT, opted_out: false },
};

const modules = import.meta.glob(['./**/+Page.tsx', './**/+data.ts'], { eager: true });

/** `state` is how every read of core ends. */
async function render(address: string, state: string): Promise<string> {
  const { pathname, search } = new URL(address, site.publicUrl);
  const route = findPageRoute(pathname);
  const folder = `.${route?.template.replace(':', '@').replace(/^\/$/, '') ?? '/_error'}`;
  const fileCalled = (name) => modules[`${folder}/${name}`] ?? modules[`${folder}/index/${name}`];
  const last = pathname.split('/').at(-1);
  const pageContext = {
    site,
    language,
    core: {
      ...Object.fromEntries(Object.entries(ANSWERS).map(([name, value]) => [name, async () => ({ state, value })])),
      event: async (slug) => ({ state, value: events.find((each) => each.slug === slug) }),
      pastEvents: async () => events,
    },
    query: readQuery(route, search),
    urlParsed: { pathnameOriginal: pathname },
    routeParams: { slug: last, token: last },
    is404: state === 'not-found',
    reportError: (error) => expect.soft(error).toBeUndefined(),
  };
  const page = pageStateOf({ ...pageContext, data: await fileCalled('+data.ts')?.data(pageContext) });
  const { Page } = fileCalled('+Page.tsx');
  const { head, body } = await renderApp(
    <HelmetProvider>
      <PageProvider state={page}>
        <Layout bare={page.location.holdsToken}>
          <Page />
        </Layout>
      </PageProvider>
    </HelmetProvider>,
    pageContext,
  );
  return head + (await readText(body));
}

const SPOKEN = ['alt', 'aria-label', 'aria-roledescription', 'placeholder', 'title'];

function wordsOn(html: string): string[] {
  const words: string[] = [];
  let inScript = false;
  const parser = new Parser({
    onopentag(tag, attributes) {
      inScript = tag === 'script';
      words.push(...SPOKEN.flatMap((name) => attributes[name] ?? []));
      if (attributes.name === 'description') words.push(attributes.content);
    },
    onclosetag: () => (inScript = false),
    ontext: (text) => inScript || words.push(text),
  });
  parser.end(html);
  return words;
}

/** Dates are written by shared/rules/shown-dates.ts, and a product's name is the same in any language. */
const IN_NO_CATALOGUE = new RegExp(`\\b(?:${['March', 'Mar', 'AM', 'WIB', ...DEMO_PRODUCTS].join('|')})\\b`, 'g');

const ADDRESSES = [
  ...PAGE_ROUTES.map(({ template }) => template.replace(/:\w+/, 'one')),
  '/solutions/api-security',
  '/events/one?form=1',
  '/events/rich?form=1',
  '/events/later',
  '/events/over',
  '/news?page=2&category=guides',
  '/no-such-page',
];

test.each(ADDRESSES)('%s takes every word from the catalogues of its language', async (address) => {
  for (const state of ['loaded', 'not-found', 'failed']) {
    const words = wordsOn(await render(address, state));
    const latin = words.filter((text) => /[A-Za-z]/.test(text.replace(IN_NO_CATALOGUE, '')));
    expect(latin, state).toEqual([]);
    expect(words.join(''), state).toMatch(/[ａ-ｚ]/);
  }
});
