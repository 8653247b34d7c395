// Direction marks, zero-width spaces, soft hyphens and byte-order marks: what copying from a contact card or a chat adds.
const INVISIBLE_MARKS = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;
// PostgreSQL refuses NUL, and a lone surrogate has no UTF-8 form.
const UNSTORABLE = /(?![\t\n\r])\p{Cc}|\p{Cs}/gu;

const MAX_EMAIL_LENGTH = 254;

export function withoutNoise(text: string): string {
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

// What comes along when an address is copied out of a sentence, a link or a mail program.
const NAMED = /^[^<>@]*<(.+)>$/u;
const QUOTED = /^['"`‘“([](.+)['"`’”)\]]$/u;
const TRAILING_MARKS = /(?<![\s.,;:/\\!?-])[\s.,;:/\\!?-]+$/u;

/** Takes off what cannot be part of an address. What is inside one is never guessed at. */
export function mendEmail(text: string): string {
  let address = cleanEmail(text);
  // A round for each wrapping, as in "<mailto:…>."
  for (let before = ''; before !== address && address.length <= 2 * MAX_EMAIL_LENGTH;) {
    before = address;
    address = address
      .replace(TRAILING_MARKS, '')
      .replace(NAMED, '$1')
      .replace(QUOTED, '$1')
      .replace(/^mailto:/, '')
      .trim();
  }
  // Marks alone are a wrong address, not a missing one.
  return address || cleanEmail(text);
}

/** Drops the 0 that is dialled only from inside the country, where a country code stands before it. */
export function cleanPhone(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s.\u2212\p{Pd}\p{Cf}]/gu, '')
    .replace(/^(\(?\+\d{1,3}\)?)\(0\)/, '$1')
    .replace(/[()[\]]/g, '')
    .replace(/^(\+?62)0+/, '$1');
}

/** Counted in code points, as PostgreSQL counts them. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}

// Text, @, text, dot, text; less the characters by which a mail header could be made to name a second recipient.
const EMAIL = /^[^\s@<>()[\],;:"\\]+@[^\s@<>()[\],;:"\\.]+(?:\.[^\s@<>()[\],;:"\\.]+)+$/u;

/** Lenient, so that an address which is already stored can be named. */
export function isEmail(cleaned: string): boolean {
  return cleaned.length <= MAX_EMAIL_LENGTH && EMAIL.test(cleaned);
}

const LOCAL_PART = /^[^.]+(?:\.[^.]+)*$/u;
const MAX_LOCAL_PART = 64;
const HOST_LABEL = /^(?!-)[\p{L}\p{M}\p{N}-]{1,63}(?<!-)$/u;
const TOP_LEVEL = /^(?:[\p{L}\p{M}]{2,}|xn--.+)$/u;

/** Whether a mail server could take it: the rules for dots and for host names hold. */
export function isDeliverable(cleaned: string): boolean {
  if (!isEmail(cleaned)) return false;
  const [local = '', host = ''] = cleaned.split('@');
  const labels = host.split('.');
  return (
    local.length <= MAX_LOCAL_PART &&
    LOCAL_PART.test(local) &&
    labels.every((label) => HOST_LABEL.test(label)) &&
    TOP_LEVEL.test(labels.at(-1) ?? '')
  );
}

export function isIndonesianPhone(cleaned: string): boolean {
  return /^(?:\+62|62|0)\d{8,12}$/.test(cleaned);
}

export function isPhone(cleaned: string): boolean {
  return /^\+?\d{6,17}$/.test(cleaned);
}
