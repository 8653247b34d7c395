import { randomUUID } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { json } from 'node:stream/consumers';
import { sendJson } from '#server/platform/http/failure.ts';
import type { PublicEvent, RegistrationAnswer } from '#shared/contracts/answers.ts';
import { BATCH_LIMIT, BATCH_LIMIT_HEADER, batchRequest } from '#shared/contracts/batch.ts';

const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString();

export const MADE_UP_EVENT = {
  id: 1,
  slug: 'warm-up',
  title: 'Warm-up',
  image: null,
  description: '<h2>Warm-up</h2><p>No <strong>visitor</strong> sees this.</p><ul><li>One</li><li>Two</li></ul>',
  event_type: 'offline',
  event_date: inDays(30),
  event_location: 'Jakarta',
  registration_deadline: inDays(29),
  max_participants: 1000,
  available_slots: 1000,
  end_date: null,
  waitlist: true,
  cancelled: false,
  self_service: true,
} satisfies PublicEvent;

const FREE = { status: true, exists: false };

function seat(): RegistrationAnswer {
  const held = { registration_id: randomUUID(), registration_status: 'pending', confirm_by: inDays(1) } as const;
  return { status: true, message: 'Registered', ...held };
}

function answerTo(url: string, body: unknown): object {
  if (url.endsWith('/register')) return seat();
  if (url.includes('/check-email')) return FREE;
  if (url.includes(MADE_UP_EVENT.slug)) return { status: true, data: MADE_UP_EVENT };
  if (!url.endsWith('/batch')) return { status: true, data: url.startsWith('/api/events') ? [MADE_UP_EVENT] : [] };
  const answers = batchRequest
    .parse(body)
    .calls.map(({ action }) => ({ http_status: 200, body: JSON.stringify(action === 'register' ? seat() : FREE) }));
  return { status: true, answers };
}

/** The real core may be down or another maker's, and must be sent no made-up registration. */
export const standInCore: RequestListener = (request, response) => {
  response.setHeader(BATCH_LIMIT_HEADER, BATCH_LIMIT);
  (request.method === 'POST' ? json(request) : Promise.resolve())
    .then((body) => sendJson(response, 200, answerTo(request.url ?? '', body)))
    .catch(() => response.destroy());
};
