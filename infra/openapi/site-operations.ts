import * as z from 'zod';
import * as mini from 'zod/mini';
import * as answers from '#shared/contracts/answers.ts';
import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import { batchAnswer, batchRequest } from '#shared/contracts/batch.ts';
import { beaconSchema } from '#shared/contracts/beacon.ts';
import type { FailureCode } from '#shared/contracts/failure.ts';
import * as forms from '#shared/contracts/forms.ts';
import { DRAFT_HEADER } from '#shared/contracts/request-marks.ts';
import { takenDownAnswer } from '#shared/contracts/taken-down.ts';
import { LANGUAGES } from '#shared/language.ts';
import { GUEST_PAGE_OPERATIONS } from './guest-page-operations.ts';
import type { Operation } from './operation.ts';

const FORM_FAILURES: FailureCode[] = ['invalid', 'forbidden', 'too_large', 'unsupported_type', 'rate_limited'];
const IDEMPOTENCY = { 'Idempotency-Key': 'The same key with the same body gets the first answer again, for 24 hours.' };
const FORM_HEADERS = {
  ...IDEMPOTENCY,
  [ATTRIBUTION_HEADER]: 'The visit’s `utm_*` values and `referrer_host`, as a query string.',
};

const paging = { page: z.int().min(1).optional(), limit: z.int().min(1).max(50).optional() };
const category_slug = z.string().optional();
const id = z.string().optional().describe('The article to leave out');

const unlisted = z.object({ slug: z.string().optional().describe('Needed for an unlisted event') });

const events: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /api/events/active',
    id: 'listActiveEvents',
    summary: 'Events whose deadline has not passed, full or not, soonest first',
    answer: answers.eventListAnswer,
  },
  {
    route: 'GET /api/events/upcoming-closed',
    id: 'listClosedEvents',
    summary: 'Events that are not over and whose deadline has passed, soonest first',
    answer: answers.eventListAnswer,
  },
  {
    route: 'GET /api/past-events',
    id: 'listPastEvents',
    summary: 'The last 12 events that are over, newest first',
    answer: answers.eventListAnswer,
  },
  {
    route: 'GET /api/events/{slug}/opening.ics',
    id: 'getOpeningReminder',
    summary: 'A calendar reminder for when registration opens',
    answer: { bytes: ['text/calendar'] },
    failures: ['not_found'],
  },
  {
    route: 'GET /api/events/{slug}',
    id: 'getEvent',
    summary: 'One event, past ones too',
    answer: answers.eventAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /api/events/{slug}/calendar.ics',
    id: 'getEventCalendar',
    summary: 'The public calendar file, which never holds the join link',
    answer: { bytes: ['text/calendar'] },
    failures: ['not_found'],
  },
];

const registrations: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /api/events/{id}/check-email',
    id: 'checkEmail',
    summary: 'Whether an address holds a seat, pending or confirmed',
    description:
      'It tells anyone who asks whether an address is registered, so it is rate-limited. At an unlisted or approval event it always says no.',
    query: unlisted.extend({ email: forms.emailSchema }),
    answer: answers.emailCheckAnswer,
    failures: ['invalid', 'not_found', 'rate_limited'],
  },
  {
    route: 'POST /api/events/{id}/register',
    id: 'register',
    summary: 'Hold a seat, and mail the link that confirms it',
    query: unlisted,
    headers: FORM_HEADERS,
    body: forms.registrationRequest,
    answer: answers.registrationAnswer,
    failures: [...FORM_FAILURES, 'not_found', 'duplicate', 'full', 'closed', 'not_open'],
  },
  {
    route: 'POST /api/events/{id}/waitlist',
    id: 'joinWaitlist',
    summary: 'Join the waiting list, or take a seat if one is free',
    query: unlisted,
    headers: FORM_HEADERS,
    body: forms.registrationRequest,
    answer: answers.registrationAnswer,
    failures: [...FORM_FAILURES, 'not_found', 'duplicate', 'full', 'closed', 'not_open'],
  },
  {
    route: 'POST /api/events/{id}/batch',
    id: 'callSeveral',
    summary:
      'Several calls to register, join the waiting list or check an address, each answered as if it had come alone',
    description: 'Answered by core alone, for web, which uses it once an answer has carried `x-batch-limit`.',
    body: batchRequest,
    answer: batchAnswer,
    failures: ['invalid', 'too_large'],
  },
  {
    route: 'POST /api/events/{id}/resend',
    id: 'resendMail',
    summary: 'Mail someone with a seat, a place in line or an unverified registration their mail again',
    query: unlisted,
    headers: IDEMPOTENCY,
    body: forms.resendSchema,
    answer: answers.acceptedAnswer,
    failures: [...FORM_FAILURES, 'not_found'],
  },
  {
    route: 'GET /api/events/confirm/{token}',
    id: 'confirmRegistration',
    summary: 'Confirm a registration',
    description:
      'Success means a confirmed seat. Confirming twice succeeds twice and sends one mail. HEAD confirms nothing.',
    answer: answers.confirmationAnswer,
    failures: ['not_found', 'cancelled', 'full', 'closed', 'conflict', 'rate_limited'],
  },
  {
    route: 'GET /api/events/cancel/{token}',
    id: 'describeCancellation',
    summary: 'What a cancellation link would cancel; changes nothing',
    answer: answers.cancellationAnswer,
    failures: ['not_found', 'rate_limited'],
  },
  {
    route: 'POST /api/events/cancel/{token}',
    id: 'cancelRegistration',
    summary: 'Give up a seat or a place in line, until the event’s last call',
    answer: answers.cancellationAnswer,
    failures: ['forbidden', 'not_found', 'closed', 'rate_limited'],
  },
];

const AMENDING = 'Amends the lead that was stored for the same id, address and product in the last 24 hours.';
const lead = {
  headers: { ...FORM_HEADERS, [DRAFT_HEADER]: AMENDING },
  answer: answers.acceptedAnswer,
  failures: FORM_FAILURES,
};
const leads: Omit<Operation, 'tag'>[] = [
  { ...lead, route: 'POST /api/contact', id: 'requestDemo', summary: 'Request a demo', body: forms.demoRequestSchema },
  {
    ...lead,
    route: 'POST /api/partner',
    id: 'applyAsPartner',
    summary: 'Apply to become a partner',
    body: forms.partnerApplicationSchema,
  },
];

const news: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /api/blog',
    id: 'listArticles',
    summary: 'A page of articles, newest first; 6 by default',
    query: z.object({ ...paging, category_slug }),
    answer: answers.articleListAnswer,
  },
  {
    route: 'GET /api/blog/latest',
    id: 'listLatestArticles',
    summary: 'The newest articles; 4 by default',
    query: z.object({ ...paging, id }),
    answer: answers.articleSuggestionsAnswer,
  },
  {
    route: 'GET /api/blog/related',
    id: 'listRelatedArticles',
    summary: 'Other articles of a category; 3 by default',
    query: z.object({ ...paging, id, category_slug }),
    answer: answers.articleSuggestionsAnswer,
  },
  {
    route: 'GET /api/blog/{slug}',
    id: 'getArticle',
    summary: 'One article',
    answer: answers.articleAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /api/blog_category',
    id: 'listCategories',
    summary: 'The categories that have articles',
    answer: answers.categoryListAnswer,
  },
];

const site: Omit<Operation, 'tag'>[] = [
  {
    route: 'GET /api/content-index',
    id: 'getContentIndex',
    summary: 'The slug and last change of every published event and article',
    answer: answers.contentIndexAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /media/{id}/{name}',
    id: 'getImage',
    summary: 'An image, as `WIDTH.webp` or `share.jpg`; it never changes',
    answer: { bytes: ['image/webp', 'image/jpeg'] },
    failures: ['not_found'],
  },
  {
    route: 'GET /media/{id}/{name}.pdf',
    id: 'getAttachment',
    summary: 'An attachment, as a download',
    description: 'The name is what the file is saved as: up to 80 lower-case letters, digits and hyphens.',
    headers: {
      range: 'One range of bytes. Answered with a 206, or a 416 if it lies past the end.',
      'if-none-match': 'The ETag of a copy. Answered with a 304.',
    },
    answer: { bytes: ['application/pdf'] },
    failures: ['not_found', 'rate_limited'],
  },
  {
    route: 'GET /api/preview/{token}',
    id: 'getPreview',
    summary: 'The event or article that a preview link shows',
    description: 'Answered by core alone, for web’s page at `/preview/{token}`.',
    answer: answers.previewAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /api/taken-down',
    id: 'listTakenDown',
    summary: 'The pages and files that are no longer public, or not yet',
    description: 'Answered by core alone, for web, which removes them from the copies that it serves in an outage.',
    headers: { 'if-none-match': 'The last ETag. Core waits a second for a change, and then answers 304.' },
    answer: takenDownAnswer,
  },
  {
    route: 'GET /api/time',
    id: 'getTime',
    summary: 'The server’s clock, for a page that waits for registration to open',
    description: 'Answered by web; core has no such route.',
    answer: z.object({ status: z.literal(true), now: z.int().describe('Milliseconds since 1970') }),
  },
  {
    route: 'POST /api/beacon',
    id: 'sendBeacon',
    summary: 'Report a page view or web vitals',
    description: 'Answered by web; core has no such route. At most 4 kB, under any content type.',
    body: beaconSchema,
    failures: ['invalid', 'forbidden', 'too_large', 'rate_limited'],
  },
];

const language = z
  .enum(LANGUAGES)
  .optional()
  .describe('Of the answer, and of the mails that a form leads to. Any other value is English.');

/** A read takes `language` in its query, and a form in its body. */
function inLanguages(operation: Omit<Operation, 'tag'>): Omit<Operation, 'tag'> {
  const place = operation.route.startsWith('GET') ? 'query' : 'body';
  const given = operation[place];
  if (given instanceof mini.ZodMiniObject || given instanceof z.ZodObject) {
    return { ...operation, [place]: z.object({ ...given.shape, language }) };
  }
  return place === 'query' && !given ? { ...operation, query: z.object({ language }) } : operation;
}

export const SITE_OPERATIONS: Operation[] = Object.entries({
  Events: events.map(inLanguages),
  Registrations: registrations.map(inLanguages),
  'Guests’ pages': GUEST_PAGE_OPERATIONS.map(inLanguages),
  Leads: leads.map(inLanguages),
  News: news.map(inLanguages),
  Site: site,
}).flatMap(([tag, operations]) => operations.map((operation) => ({ ...operation, tag })));
