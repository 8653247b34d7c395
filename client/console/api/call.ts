import { PASSIVE_HEADER, STAFF_HEADER } from '#shared/console-marks.ts';
import type { FailureAnswer } from '#shared/contracts/failure.ts';

/** A refusal from core or, with the status 0, no answer at all. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly reason: string | undefined;
  readonly fields: Record<string, string>;

  constructor(status: number, { error, reason, fields = {} }: Pick<FailureAnswer, 'error' | 'reason' | 'fields'>) {
    super(error);
    this.status = status;
    this.reason = reason;
    this.fields = fields;
  }
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';
export type CallOptions = {
  /** A file is sent as it is, and anything else as JSON. */
  body?: object | undefined;
  signal?: AbortSignal;
  /** For a read, and any call that the screen makes by itself. Keys and clicks are what keep a session alive. */
  passive?: boolean;
};

const NO_ANSWER = 'There is no connection to the site. Check yours, and try again.';

/** Fires when any call finds that the session has ended. */
export const sessionEnds = new EventTarget();

let staffId: string | undefined;

/** Tabs share one cookie. This keeps one person's tab from saving under the name of the next to sign in. */
export function actAs(id: string | undefined): void {
  staffId = id;
}

/** Calls core's /operator/PATH under the session. Resolves only for a success. */
export async function request(
  method: Method,
  path: string,
  { body, signal, passive }: CallOptions = {},
): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api${path}`, {
    method,
    signal,
    headers: {
      ...(body && !isFile && { 'content-type': 'application/json' }),
      ...(staffId && path !== '/session' && { [STAFF_HEADER]: staffId }),
      ...(passive && { [PASSIVE_HEADER]: 'true' }),
    },
    body: isFile ? body : body && JSON.stringify(body),
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : new ApiError(0, { error: NO_ANSWER });
  });
  if (response.ok) return response;
  if (response.status === 401 && path !== '/session') sessionEnds.dispatchEvent(new Event('end'));
  const failure = (await response.json().catch(() => undefined)) as FailureAnswer | undefined;
  throw new ApiError(
    response.status,
    failure?.error ? failure : { error: 'The site did not answer properly. Try again in a moment.' },
  );
}

/** `Answer` is the type of the route's contract. */
export async function call<Answer>(method: Method, path: string, options?: CallOptions): Promise<Answer> {
  const response = await request(method, path, options);
  return (await response.json().catch(() => {
    throw new ApiError(0, { error: NO_ANSWER });
  })) as Answer;
}

/** Leaves out what is empty. */
export function withQuery(path: string, query: Record<string, string | number | boolean | undefined>): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
