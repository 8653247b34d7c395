import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { Unreadable } from '../../problem.ts';

const MEGABYTE = 1024 * 1024;

export const DOCX_LIMITS = {
  fileBytes: CONTENT_LIMITS.documentBytes,
  /** All that the file holds, once unpacked. */
  unpackedBytes: 100 * MEGABYTE,
  /** The XML that is read: text, notes, comments, headers, styles and numbering. */
  xmlBytes: 16 * MEGABYTE,
  parts: 5000,
  xmlElements: 400_000,
  xmlDepth: 100,
  /** The HTML that comes out, which is stored as the source. */
  htmlBytes: CONTENT_LIMITS.textBytes,
} as const;

export function damaged(cause?: unknown): Unreadable {
  return new Unreadable(
    'The Word document is damaged or cut short. Copy it again, or open it in Word and save it under a new name.',
    { cause },
  );
}

export function tooLong(measure: string): Unreadable {
  return new Unreadable(
    `The document is too long: ${measure}. Split it into several, or publish it as a PDF attachment.`,
  );
}
