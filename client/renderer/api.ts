import { apiPaths } from '#shared/api-paths.ts';
import type { Article, CancellationAnswer, ConfirmationAnswer, RegistrationAnswer } from '#shared/contracts/answers.ts';
import type { DemoRequest, PartnerApplication, RegistrationRequest } from '#shared/contracts/forms.ts';
import { mapRead, NEWS_LIMITS, type CoreReader, type Id, type Read } from '#shared/core-reader.ts';
import { HONEYPOT_FIELD, type Accepted, type Outcome } from '#shared/outcome.ts';
import { createApiClient } from './api-client.ts';
import { visitAttribution } from './visit-attribution.ts';

const client = createApiClient((path, init) => fetch(path, init), visitAttribution);

async function read<T>(path: string): Promise<Read<T>> {
  const outcome = await client.get<T>(path);
  if (outcome.ok) return { state: 'loaded', value: outcome.answer };
  return { state: outcome.httpStatus === 404 ? 'not-found' : 'failed' };
}

async function readData<T>(path: string): Promise<Read<T>> {
  return mapRead(await read<{ data: T }>(path), (answer) => answer.data);
}

function submit<T>(path: string, form: object, trap: string | undefined): Promise<Outcome<T>> {
  return client.post(path, trap ? { ...form, [HONEYPOT_FIELD]: trap } : form);
}

const reader: CoreReader = {
  activeEvents: () => readData(apiPaths.activeEvents),
  upcomingClosedEvents: () => readData(apiPaths.upcomingClosedEvents),
  event: (slug) => readData(apiPaths.event(slug)),
  articles: async ({ page, category }) => {
    const path = apiPaths.articles({ page, limit: NEWS_LIMITS.page, category_slug: category });
    const list = await read<{ data: Article[]; pagination: { totalPages: number } }>(path);
    return mapRead(list, ({ data, pagination }) => ({ articles: data, totalPages: pagination.totalPages }));
  },
  categories: () => readData(apiPaths.categories),
  article: (slug) => readData(apiPaths.article(slug)),
  latestArticles: (id) => readData(apiPaths.latestArticles({ id, page: 1, limit: NEWS_LIMITS.latest })),
  relatedArticles: (id, category_slug) =>
    readData(apiPaths.relatedArticles({ id, category_slug, page: 1, limit: NEWS_LIMITS.related })),
  cancellation: (token) => read(apiPaths.cancel(token)),
};

/** The site's /api, for the browser. No call throws. */
export const api = {
  ...reader,
  checkEmail: (eventId: Id, email: string): Promise<Outcome<{ exists: boolean }>> =>
    client.get(apiPaths.checkEmail(eventId, email)),
  register: (eventId: Id, form: RegistrationRequest, trap?: string): Promise<Outcome<RegistrationAnswer>> =>
    submit(apiPaths.register(eventId), form, trap),
  joinWaitlist: (eventId: Id, form: RegistrationRequest, trap?: string): Promise<Outcome<RegistrationAnswer>> =>
    submit(apiPaths.waitlist(eventId), form, trap),
  resend: (eventId: Id, email: string): Promise<Outcome<Accepted>> =>
    client.post(apiPaths.resend(eventId), { business_email: email }),
  confirm: (token: string): Promise<Outcome<ConfirmationAnswer>> => client.getWithRetries(apiPaths.confirm(token)),
  cancel: (token: string): Promise<Outcome<CancellationAnswer>> => client.post(apiPaths.cancel(token), {}),
  requestDemo: (form: DemoRequest, trap?: string): Promise<Outcome<Accepted>> => submit(apiPaths.demo, form, trap),
  applyAsPartner: (form: PartnerApplication, trap?: string): Promise<Outcome<Accepted>> =>
    submit(apiPaths.partner, form, trap),
};
