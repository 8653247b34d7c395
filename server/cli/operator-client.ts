import type * as z from 'zod';
import { UserError } from '#server/platform/user-error.ts';
import { failureAnswer, type FailureAnswer } from '#shared/contracts/failure.ts';
import { withAdvice } from './advice.ts';
import { withCore } from './core-access.ts';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export type OperatorClient = {
  /** Sends `body` as JSON, or as it is when it is bytes, and parses the answer. A refusal becomes a UserError. */
  call: <Answer extends z.ZodType>(
    method: Method,
    path: string,
    answer: Answer,
    body?: unknown,
  ) => Promise<z.output<Answer>>;
  /** For streams in either direction. Resolves only for a success. */
  request: (
    method: Method,
    path: string,
    init?: Pick<RequestInit, 'body'> & { type?: string; headers?: Record<string, string> },
  ) => Promise<Response>;
};

/** Core's answer to a request that it understood and turned down. */
export class CoreRefusal extends UserError {
  readonly fields: [string, string][];
  readonly reason: string | undefined;

  constructor({ error, fields = {}, reason }: FailureAnswer) {
    const named = Object.entries(fields).filter(([name]) => name !== 'body');
    super(withAdvice(named.map(([name, message]) => `${name}: ${message}`).join('\n') || error, reason));
    this.fields = named;
    this.reason = reason;
  }
}

async function refusalOf(response: Response, url: string): Promise<UserError> {
  if (response.status === 401) return new UserError(`Core at ${url} refused the token. Check OPERATOR_TOKEN.`);
  const { data: failure } = failureAnswer.safeParse(await response.json().catch(() => undefined));
  if (failure) return new CoreRefusal(failure);
  return new UserError(`${url} answered HTTP ${response.status}, and not as core does. Check CORE_API_URL.`);
}

export function createOperatorClient({ url, token }: { url: string; token: string }): OperatorClient {
  const request: OperatorClient['request'] = async (method, path, { body, type, headers: extra } = {}) => {
    const headers = { ...extra, authorization: `Bearer ${token}`, ...(type && { 'content-type': type }) };
    const init = { method, headers, body, duplex: 'half', redirect: 'error' } as const;
    const response = await fetch(`${url.replace(/\/+$/, '')}${path}`, init).catch((error: unknown) => {
      const cause = error instanceof Error && error.cause instanceof Error ? error.cause.message : String(error);
      throw new UserError(`Core at ${url} did not answer (${cause}). Check that it is running, then try again.`);
    });
    if (!response.ok) throw await refusalOf(response, url);
    return response;
  };

  const call: OperatorClient['call'] = async (method, path, answer, body) => {
    const payload =
      body instanceof Uint8Array
        ? { body: new Uint8Array(body), type: 'application/octet-stream' }
        : { body: JSON.stringify(body), type: 'application/json' };
    const response = await request(method, path, body === undefined ? {} : payload);
    const result = answer.safeParse(await response.json().catch(() => undefined));
    if (result.success) return result.data;
    throw new UserError(
      `The answer from ${url} was not understood. Check that core and this command are the same version.`,
    );
  };

  return { call, request };
}

export function withOperator<Result>(work: (operator: OperatorClient) => Promise<Result>): Promise<Result> {
  return withCore((core) => work(createOperatorClient(core)));
}
