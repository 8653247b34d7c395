import { ATTRIBUTION_HEADER } from '#shared/contracts/attribution.ts';
import type { FailureAnswer } from '#shared/contracts/failure.ts';
import { IDEMPOTENCY_HEADER, type Outcome, type Refusal } from '#shared/outcome.ts';

const ATTEMPT_DEADLINE = 10_000;
/** No retry starts later than this after the first attempt, so that a form is never left spinning. */
const RETRY_WINDOW = 5000;
const MAX_ATTEMPTS = 3;
const DEFAULT_RETRY_DELAY = 500;
const RETRY_JITTER = 400;

const NO_ANSWER: Refusal = { ok: false, httpStatus: 0, code: 'unavailable', error: undefined, fields: {} };

export type ApiClient = {
  get: <T>(path: string) => Promise<Outcome<T>>;
  /** A GET that is safe to repeat and worth repeating. */
  getWithRetries: <T>(path: string) => Promise<Outcome<T>>;
  post: <T>(path: string, values: object) => Promise<Outcome<T>>;
};

type Attempt<T> = { outcome: Outcome<T>; retryAfter: number };

/** This attempt, or an earlier one, may have been carried out all the same. */
function isUnsettled(outcome: Outcome<unknown>): boolean {
  return !outcome.ok && (outcome.httpStatus === 0 || outcome.httpStatus === 429 || outcome.httpStatus >= 500);
}

// crypto.randomUUID is missing on a plain-HTTP origin.
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function createApiClient(send: typeof fetch, attribution: () => string): ApiClient {
  // Kept until an answer settles the matter, so that pressing the button again cannot store the same values twice.
  const unsettledKeys = new Map<string, string>();

  async function attempt<T>(path: string, init: RequestInit): Promise<Attempt<T>> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ATTEMPT_DEADLINE);
    try {
      const response = await send(path, { ...init, signal: controller.signal });
      const retryAfter = Number(response.headers.get('retry-after')) * 1000 || DEFAULT_RETRY_DELAY;
      const httpStatus = response.status;
      if (httpStatus >= 500) return { outcome: { ...NO_ANSWER, httpStatus }, retryAfter };
      // Web has already parsed the answer into its contract; doing so again would put the schemas in every bundle.
      // oxlint-disable-next-line typescript/no-unsafe-assignment
      const body: (T & { status: true }) | FailureAnswer = await response.json();
      if (body.status !== false) return { outcome: { ok: true, answer: body }, retryAfter };
      const { code, reason, situation, error, fields = {} } = body;
      return {
        outcome: { ok: false, httpStatus, code, reason, situation, error: error || undefined, fields },
        retryAfter,
      };
    } catch {
      return { outcome: NO_ANSWER, retryAfter: DEFAULT_RETRY_DELAY };
    } finally {
      clearTimeout(timer);
    }
  }

  async function withRetries<T>(path: string, init: RequestInit): Promise<Outcome<T>> {
    const lastStart = Date.now() + RETRY_WINDOW;
    for (let count = 1; ; count++) {
      const { outcome, retryAfter } = await attempt<T>(path, init);
      const transient = !outcome.ok && [0, 502, 503, 504].includes(outcome.httpStatus);
      if (!transient || count === MAX_ATTEMPTS || Date.now() + retryAfter > lastStart) return outcome;
      // Jittered, so that a crowd turned away together does not come back together.
      await new Promise((resolve) => setTimeout(resolve, retryAfter + Math.random() * RETRY_JITTER));
    }
  }

  async function post<T>(path: string, values: object): Promise<Outcome<T>> {
    const body = JSON.stringify(values);
    const request = `${path} ${body}`;
    const key = unsettledKeys.get(request) ?? randomKey();
    unsettledKeys.set(request, key);
    const headers: Record<string, string> = { 'content-type': 'application/json', [IDEMPOTENCY_HEADER]: key };
    if (attribution()) headers[ATTRIBUTION_HEADER] = attribution();
    const outcome = await withRetries<T>(path, { method: 'POST', headers, body });
    if (!isUnsettled(outcome)) unsettledKeys.delete(request);
    return outcome;
  }

  return {
    get: async <T>(path: string) => (await attempt<T>(path, {})).outcome,
    getWithRetries: (path) => withRetries(path, {}),
    post,
  };
}
