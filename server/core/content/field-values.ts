import { CONTENT_LIMITS } from '#shared/contracts/operator-content.ts';
import type { Language } from '#shared/language.ts';
import { MAX_SLUG_LENGTH, RESERVED_SLUGS, slugify } from '#shared/rules/slug.ts';
import { characterCount } from '#shared/rules/typed-text.ts';
import { quoted, Unreadable } from './problem.ts';

export function textUpTo(limit: number): (text: string) => string {
  return (text) => {
    const length = characterCount(text);
    if (length > limit) throw new Unreadable(`This has ${length} characters. Shorten it to ${limit}.`);
    return text;
  };
}

export function readEventType(text: string): 'online' | 'offline' | 'hybrid' {
  const word = text.toLowerCase().replace(/[\s-]/g, '');
  if (['online', 'daring', 'virtual'].includes(word)) return 'online';
  if (['offline', 'luring', 'inperson', 'onsite'].includes(word)) return 'offline';
  if (['hybrid', 'hibrida', 'hibrid'].includes(word)) return 'hybrid';
  throw new Unreadable(`${quoted(text)} is not a kind of event. Write online, offline or hybrid.`);
}

export function readLanguage(text: string): Language {
  if (/^(?:en|eng|english|(?:bahasa )?inggris|en[-_][a-z]{2})$/i.test(text)) return 'en';
  if (/^(?:id|ind|id[-_]id|indonesian|bahasa|(?:bahasa )?indonesia)$/i.test(text)) return 'id';
  throw new Unreadable(`${quoted(text)} is not one of the site’s languages. Write en or id.`);
}

export function readSwitch(text: string): boolean {
  if (/^(?:true|yes|y|on|ya|1)$/i.test(text)) return true;
  if (/^(?:false|no|n|off|tidak|0)$/i.test(text)) return false;
  throw new Unreadable(`${quoted(text)} is neither yes nor no. Write true or false.`);
}

/** Null is unlimited. Seats are whole, so 1.000 and 1,000 can only be a thousand. */
export function readSeats(text: string): number | null {
  if (/^(?:unlimited|no limit|(?:tidak|tak) terbatas)$/i.test(text)) return null;
  const number = text.normalize('NFKC').replace(/ ?(?:seats?|people|participants|orang|peserta|kursi)$/i, '');
  const whole = /^\+?(\d+|[1-9]\d{0,2}(?:[., '’_]\d{3})+)(?:[.,]00?)?$/.exec(number)?.[1];
  const seats = Number(whole?.replace(/\D/g, ''));
  if (seats >= 1 && seats <= CONTENT_LIMITS.seats) return seats;
  const most = CONTENT_LIMITS.seats.toLocaleString('en');
  throw new Unreadable(`${quoted(text)} is not a number of seats. Write 1 to ${most}, or leave it out for unlimited.`);
}

export function readLink(text: string): string {
  const bare = text.replace(/^<(.*)>$/, '$1');
  const address = /^(?:www\.|[\w-]+(?:\.[\w-]+)+\/)/.test(bare) ? `https://${bare}` : bare;
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) {
    throw new Unreadable(`${quoted(text)} is not a link. Paste the whole address, from https://, and nothing else.`);
  }
  return textUpTo(CONTENT_LIMITS.joinUrl)(new URL(address).href);
}

export function readCategory(text: string): string {
  if (slugify(text) !== '') return textUpTo(CONTENT_LIMITS.category)(text);
  throw new Unreadable(`${quoted(text)} cannot go in an address. Give it at least one Latin letter or digit.`);
}

export function readSlug(text: string): string {
  const slug = slugify(text);
  const remedy = 'Rename the file, or set "slug:" to another name.';
  if (slug === '')
    throw new Unreadable(`${quoted(text)} has no Latin letter or digit to make an address of. ${remedy}`);
  if (slug.length > MAX_SLUG_LENGTH)
    throw new Unreadable(`An address may have ${MAX_SLUG_LENGTH} characters. ${remedy}`);
  if (RESERVED_SLUGS.includes(slug)) throw new Unreadable(`"${slug}" is reserved for the site's own use. ${remedy}`);
  return slug;
}

export function readVersion(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Unreadable(`${quoted(text)} is not a version. Leave the line as "pull" wrote it, or remove it.`);
}
