// Direction marks, zero-width spaces, soft hyphens and byte-order marks: what copying from a contact card or a chat adds.
const INVISIBLE_MARKS = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;
// PostgreSQL refuses NUL, and a lone surrogate has no UTF-8 form.
const UNSTORABLE = /(?![\t\n\r])\p{Cc}|\p{Cs}/gu;

function withoutNoise(text: string): string {
  return text.replace(INVISIBLE_MARKS, '').replace(UNSTORABLE, '').normalize('NFC');
}

export function cleanLine(text: string): string {
  return withoutNoise(text).replace(/\s+/gu, ' ').trim();
}

export function cleanParagraphs(text: string): string {
  return withoutNoise(text).replace(/\r\n?/g, '\n').trim();
}

/** The form in which addresses are stored and compared. */
export function cleanEmail(text: string): string {
  return cleanLine(text.normalize('NFKC').replace(/\p{Cf}/gu, '')).toLowerCase();
}

export function cleanPhone(text: string): string {
  return text.normalize('NFKC').replace(/[\s.()[\]\u2212\p{Pd}\p{Cf}]/gu, '');
}

/** Counted in code points, as PostgreSQL counts them. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}

const MAX_EMAIL_LENGTH = 254;
// Text, @, text, dot, text; less the characters by which a mail header could be made to name a second recipient.
const EMAIL = /^[^\s@<>()[\],;:"\\]+@[^\s@<>()[\],;:"\\.]+(?:\.[^\s@<>()[\],;:"\\.]+)+$/u;

export function isEmail(cleaned: string): boolean {
  return cleaned.length <= MAX_EMAIL_LENGTH && EMAIL.test(cleaned);
}

export function isIndonesianPhone(cleaned: string): boolean {
  return /^(?:\+62|62|0)\d{8,12}$/.test(cleaned);
}

export function isPhone(cleaned: string): boolean {
  return /^\+?\d{6,17}$/.test(cleaned);
}
