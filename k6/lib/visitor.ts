import { check, fail } from 'k6';
import http, { type RefinedResponse, type ResponseType } from 'k6/http';
import { Counter, Trend } from 'k6/metrics';
import { BASE_URL, EVENT_SLUG, MAIL_DOMAIN } from './settings.ts';

export type Target = { id: string; slug: string };
export type Outcome = 'seated' | 'full' | 'busy' | 'error';
type Response = RefinedResponse<ResponseType>;

const TIMEOUT = '15s';
const HEADERS = { 'accept-encoding': 'gzip, br', 'user-agent': 'Mozilla/5.0 (Linux; Android 14) k6' };

const serverErrors = new Counter('server_errors');
const registrations = new Counter('registrations');
// Reported apart, or the many quick refusals would hide how long a seat takes.
const seatedDuration = new Trend('seated_duration', true);
const busyDuration = new Trend('busy_duration', true);

// A refusal is an answer; thresholds of their own say which are acceptable.
http.setResponseCallback(http.expectedStatuses(200, 409));

function counted(response: Response): Response {
  serverErrors.add(response.status === 0 || response.status >= 500 ? 1 : 0);
  return response;
}

function get(path: string, step: string, responseType: ResponseType): Response {
  // Named by step, or k6 would keep a series for every address.
  const tags = { step, name: step };
  return counted(http.get(BASE_URL + path, { headers: HEADERS, tags, timeout: TIMEOUT, responseType }));
}

export function findEvent(): Target {
  const response = get(`/api/events/${EVENT_SLUG}`, 'setup', 'text');
  const id = response.status === 200 ? response.json('data.id') : undefined;
  if (typeof id !== 'number' && typeof id !== 'string') {
    fail(`${BASE_URL} has no event ${EVENT_SLUG} (HTTP ${response.status}). Set BASE_URL and EVENT_SLUG.`);
  }
  return { id: String(id), slug: EVENT_SLUG };
}

export function openPage(path: string): void {
  check(get(path, 'page', 'none'), { 'the page opens': (response) => response.status === 200 });
}

export function newAddress(): string {
  return `load-${crypto.randomUUID()}@${MAIL_DOMAIN}`;
}

export function checkAddress(event: Target, email: string): void {
  const response = get(`/api/events/${event.id}/check-email?email=${encodeURIComponent(email)}`, 'check', 'text');
  check(response, { 'a new address is free': () => response.status === 200 && response.json('exists') === false });
}

function outcomeOf(response: Response): Outcome {
  if (response.status === 200) return 'seated';
  if (response.status === 409 && response.json('code') === 'full') return 'full';
  return response.status === 503 && Number(response.headers['Retry-After']) >= 1 ? 'busy' : 'error';
}

/** `client` is the address that a proxy in front would report. */
export function register(event: Target, email: string, client?: string): Outcome {
  const body = {
    fullname: 'Load Test',
    mobile_phone: null,
    business_email: email,
    company_organization: 'Load Test',
    job_title: 'Load Test',
  };
  const response = http.post(`${BASE_URL}/api/events/${event.id}/register`, JSON.stringify(body), {
    headers: {
      ...HEADERS,
      'content-type': 'application/json',
      'idempotency-key': crypto.randomUUID(),
      ...(client && { 'x-forwarded-for': client }),
    },
    tags: { step: 'register', name: 'register' },
    timeout: TIMEOUT,
  });
  const outcome = outcomeOf(counted(response));
  registrations.add(1, { outcome });
  if (outcome === 'seated') seatedDuration.add(response.timings.duration);
  if (outcome === 'busy') busyDuration.add(response.timings.duration);
  // The audit compares these lines with the database and the mail server.
  if (outcome === 'seated') console.log(`seated ${email}`);
  return outcome;
}

/** What one person does at a launch. */
export function visitAndRegister(event: Target): void {
  const email = newAddress();
  openPage(`/events/${event.slug}?utm_source=newsletter&fbclid=${crypto.randomUUID()}`);
  checkAddress(event, email);
  check(register(event, email), {
    'is seated, or told that the event is full': (outcome) => outcome === 'seated' || outcome === 'full',
  });
}
