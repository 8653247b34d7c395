import { randomBytes } from 'node:crypto';

const HEAD = '%PDF-1.7\n1 0 obj\n<<>>\nstream\n';
const TAIL = '\nendstream\nendobj\nstartxref\n0\n%%EOF\n';

/** Exactly `size` bytes that begin and end as a PDF does, and differ from every other call's. */
export function newPdf(size = 2000): Buffer<ArrayBuffer> {
  return Buffer.concat([Buffer.from(HEAD), randomBytes(size - HEAD.length - TAIL.length), Buffer.from(TAIL)]);
}
