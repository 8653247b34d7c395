import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Unreadable } from './problem.ts';

const SNIFFED_BYTES = 64;
// Anything but ASCII and the replacement character: proof that part of a file is UTF-8.
const DECODED_BEYOND_ASCII = /[^\p{ASCII}\uFFFD]/u;

function startsWith(bytes: Buffer, hex: string): boolean {
  return bytes.toString('hex', 0, hex.length / 2) === hex;
}

function encodingOf(bytes: Buffer): string {
  if (startsWith(bytes, 'fffe0000') || startsWith(bytes, '0000feff')) return 'utf-32';
  if (startsWith(bytes, 'fffe') || startsWith(bytes, 'feff')) return 'utf-16';
  // Front matter starts in ASCII, so in UTF-16 without a byte-order mark every other byte is zero.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  if (head.filter((byte) => byte === 0).length > head.length / 3) return 'utf-16';
  if (isUtf8(bytes)) return 'utf-8';
  if (!bytes.includes(0) && DECODED_BEYOND_ASCII.test(bytes.toString())) {
    throw new Unreadable('The file mixes text encodings. Check its accents and quotation marks, and save it as UTF-8.');
  }
  // What Windows calls ANSI, in Indonesia as in the West.
  return 'windows-1252';
}

/** The text of a file in any encoding that an editor offers, with `\n` ending its lines. */
export function decodeText(bytes: Buffer): string {
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes('\0') || text.startsWith('{\\rtf')) {
    throw new Unreadable('This is not a plain text file. Save it as plain text (UTF-8), or from Word as a .docx.');
  }
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    .normalize('NFC');
}
