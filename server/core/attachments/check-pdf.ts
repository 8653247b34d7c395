import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import { Unreadable } from '../content/problem.ts';

const END_MARK = '%%EOF';
/** Readers look this far for the header. */
const HEADER_WITHIN = 1024;
const TAIL_READ = 64 * 1024;

export const PDF_TOO_LARGE =
  `The PDF is larger than the limit of ${CONTENT_LIMITS.attachmentBytes / 2 ** 20} MB. ` +
  'Export it with smaller pictures, or put it elsewhere and link to it.';

/** Padding may follow the last end mark. More of the document may not: edited and web-optimised PDFs have several marks. */
function isWhole(file: Buffer): boolean {
  const end = file.lastIndexOf(END_MARK);
  return end >= 0 && !/obj\b|xref/.test(file.toString('latin1', end, end + TAIL_READ));
}

/** Throws `Unreadable`. Looks only at the two ends of the file. */
export function checkPdf(bytes: Uint8Array): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.length === 0) throw new Unreadable('The PDF is empty. Copy or export it again.');
  if (file.length > CONTENT_LIMITS.attachmentBytes) throw new Unreadable(PDF_TOO_LARGE);
  if (!file.subarray(0, HEADER_WITHIN).includes('%PDF-')) {
    throw new Unreadable('This is not a PDF, whatever its name. Export it as a PDF from the program that made it.');
  }
  if (!isWhole(file)) throw new Unreadable('The PDF is cut short. Copy, download or export it again.');
}
