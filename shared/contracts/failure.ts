import * as z from 'zod';
import { situationField } from './answers.ts';
import { REASONS } from './reasons.ts';

export const FAILURE_STATUS = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  duplicate: 409,
  full: 409,
  closed: 409,
  not_open: 409,
  cancelled: 409,
  conflict: 409,
  too_large: 413,
  unsupported_type: 415,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;
export type FailureCode = keyof typeof FAILURE_STATUS;

export const failureAnswer = z.object({
  status: z.literal(false),
  error: z.string(),
  code: z.string().describe(Object.keys(FAILURE_STATUS).join(', ')),
  reason: z
    .string()
    .optional()
    .describe(`The code again, or more exactly: ${REASONS.join(', ')}. More may be added.`),
  fields: z.record(z.string(), z.string()).optional().describe('On a 400: field name to message'),
  situation: situationField,
});
export type FailureAnswer = z.output<typeof failureAnswer>;
