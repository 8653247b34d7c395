import type * as z from 'zod';
import type { FailureCode } from '#shared/contracts/failure.ts';

/** Bytes of one of these media types. */
export type Bytes = { bytes: string[] };

export type Operation = {
  /** Such as `GET /api/events/{slug}`. */
  route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
  id: string;
  tag: string;
  summary: string;
  description?: string;
  query?: z.core.$ZodType;
  /** Name to description. */
  headers?: Record<string, string>;
  body?: z.core.$ZodType | Bytes;
  /** Left out when a success has no body. */
  answer?: z.core.$ZodType | Bytes;
  failures?: FailureCode[];
};
