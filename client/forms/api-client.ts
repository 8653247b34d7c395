import { randomKey } from '#client/behaviours/drafts.ts';
import type { FailureAnswer } from '#shared/contracts/failure.ts';
import { IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import type { Outcome, Refusal } from '#shared/outcome.ts';

/** Longer than web lets a request wait in line and then for core. */
const ATTEMPT_DEADLINE = 15_000;
/** No retry starts later than this after the first attempt. */
const RETRY_WINDOW = 60_000;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 5000;
const PASSING_STATUSES = [0, 502, 503, 504];

// A client that has its share of web's line is asked to come back in a second or so. Other limits last much longer.
const SHORT_WAIT = 2000;

const NO_ANSWER: Refusal = { ok: false, httpStatus: 0, code: 'unavailable', error: undefined, fields: {} };

export type ApiRequest = {
  path: string;
  /** Makes it a POST. */
  body?: object;
  headers?: Record<string, string>;
  /** With this, a passing failure is tried again for a minute, and this is called before each pause. */
  onRetry?: () => void;
};

/** Never throws. */
export type ApiClient = <T>(request: ApiRequest) => Promise<Outcome<T>>;

type Attempt<T> = { outcome: Outcome<T>; retryAfter: number };

/** This attempt, or an earlier one, may have been carried out all the same. */
function isUnsettled(outcome: Outcome<unknown>): boolean {
  return !outcome.ok && (outcome.httpStatus === 0 || outcome.httpStatus === 429 || outcome.httpStatus >= 500);
}

export function createApiClient(send: typeof fetch, isOnline: () => boolean): ApiClient {
  // Kept until an answer settles the matter, so that pressing the button again cannot store the same values twice.
  const unsettledKeys = new Map<string, string>();

  async function attempt<T>(path: string, init: RequestInit): Promise<Attempt<T>> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ATTEMPT_DEADLINE);
    try {
      const response = await send(path, { ...init, signal: controller.signal });
      const retryAfter = Number(response.headers.get('retry-after')) * 1000 || 0;
      const httpStatus = response.status;
      if (httpStatus >= 500) return { outcome: { ...NO_ANSWER, httpStatus }, retryAfter };
      // Web has already parsed the answer into its contract; doing so again would put those schemas in the browser.
      const body = (await response.json()) as (T & { status: true }) | FailureAnswer;
      if (body.status !== false) return { outcome: { ok: true, answer: body }, retryAfter };
      const { code, reason, situation, error, fields = {} } = body;
      return {
        outcome: { ok: false, httpStatus, code, reason, situation, error: error || undefined, fields },
        retryAfter,
      };
    } catch {
      return { outcome: NO_ANSWER, retryAfter: 0 };
    } finally {
      clearTimeout(timer);
    }
  }

  async function persist<T>({ path, onRetry }: ApiRequest, init: RequestInit): Promise<Outcome<T>> {
    const lastStart = Date.now() + RETRY_WINDOW;
    for (let backOff = FIRST_PAUSE; ; backOff = Math.min(backOff * 1.5, LONGEST_PAUSE)) {
      const { outcome, retryAfter } = await attempt<T>(path, init);
      // Jittered, so that a crowd turned away together does not come back together.
      const pause = Math.max(retryAfter, backOff) * (1 + Math.random() / 2);
      const status = outcome.ok ? 200 : outcome.httpStatus;
      const mayPass =
        isOnline() &&
        (PASSING_STATUSES.includes(status) || (status === 429 && retryAfter > 0 && retryAfter <= SHORT_WAIT));
      if (!onRetry || !mayPass || Date.now() + pause > lastStart) return outcome;
      onRetry();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  return async <T>(request: ApiRequest): Promise<Outcome<T>> => {
    if (!request.body) return persist<T>(request, { headers: request.headers });
    const body = JSON.stringify(request.body);
    const content = `${request.path} ${body}`;
    const key = unsettledKeys.get(content) ?? randomKey();
    unsettledKeys.set(content, key);
    const headers = { ...request.headers, 'content-type': 'application/json', [IDEMPOTENCY_HEADER]: key };
    const outcome = await persist<T>(request, { method: 'POST', headers, body });
    if (!isUnsettled(outcome)) unsettledKeys.delete(content);
    return outcome;
  };
}

/** The site's /api, for the browser. */
export const callApi = createApiClient(
  (path, init) => fetch(path, init),
  () => navigator.onLine,
);
