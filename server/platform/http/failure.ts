import type { ServerResponse } from 'node:http';
import * as z from 'zod';
import { MESSAGES } from '#shared/catalogues.ts';
import type { LinkSituation } from '#shared/contracts/answers.ts';
import { FAILURE_STATUS, type FailureAnswer, type FailureCode } from '#shared/contracts/failure.ts';
import { fieldErrors, type FieldErrors } from '#shared/contracts/forms.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import { DEFAULT_LANGUAGE, type Language } from '#shared/language.ts';

type FailureDetails = { reason?: Reason; fields?: FieldErrors; retryAfterSeconds?: number; situation?: LinkSituation };

/** Thrown by a handler to answer `{status: false, error, code}`. Its message is shown to the caller. */
export class Failure extends Error {
  override name = 'Failure';
  readonly code: FailureCode;
  readonly details: FailureDetails;

  constructor(code: FailureCode, message: string, details: FailureDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  const json = JSON.stringify(body);
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'content-length': Buffer.byteLength(json),
  });
  response.end(json);
}

export type FailureReply = { status: number; retryAfter: number | undefined; body: FailureAnswer };

export function answerOf({ code, message, details }: Failure): FailureReply {
  const status = FAILURE_STATUS[code];
  const { reason = code, fields, situation, retryAfterSeconds = 1 } = details;
  return {
    status,
    retryAfter: status === 429 || status === 503 ? retryAfterSeconds : undefined,
    body: { status: false, error: message, code, reason, fields, situation },
  };
}

export function sendFailure(response: ServerResponse, failure: Failure): void {
  const { status, retryAfter, body } = answerOf(failure);
  if (retryAfter !== undefined) response.setHeader('retry-after', retryAfter);
  response.setHeader('cache-control', 'no-store');
  sendJson(response, status, body);
}

const badBody = (message: string): Failure => new Failure('invalid', message, { fields: { body: message } });
export const badJson = (): Failure => badBody('The request body is not valid JSON');
export const bodyTooLarge = (): Failure => new Failure('too_large', 'The request body is too large');

/** Parses, or throws a 400 that names each bad field. */
export function parseInput<Schema extends z.core.$ZodType>(
  schema: Schema,
  input: unknown,
  language: Language = DEFAULT_LANGUAGE,
): z.output<Schema> {
  const result = z.safeParse(schema, input);
  if (result.success) return result.data;
  const fields = fieldErrors(result.error, MESSAGES[language].validation);
  throw new Failure('invalid', Object.values(fields)[0] ?? 'The request is not valid', { fields });
}

/** The failure behind an error, including those that Express and its body parsers raise. Undefined when the fault is ours. */
export function asFailure(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  if (error instanceof URIError) return new Failure('not_found', 'Not found');
  if (!(error instanceof Error && 'status' in error && 'expose' in error)) return undefined;
  if (error.status === 413) return bodyTooLarge();
  if (error.status === 415) return new Failure('unsupported_type', 'Send the request body as UTF-8');
  if (error.status !== 400) return undefined;
  return error instanceof SyntaxError ? badJson() : badBody('The request body was cut short');
}
