import { isIP } from 'node:net';
import * as z from 'zod';
import { cleanLine, cleanPhone, isIndonesianPhone } from '#shared/rules/typed-text.ts';
import type { PhoneNumber } from '#shared/site.ts';

const DURATION_UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SWITCH_WORDS = { truthy: ['on', 'true', 'yes', '1'], falsy: ['off', 'false', 'no', '0'] };
const NAMED_RANGES = new Set(['loopback', 'linklocal', 'uniquelocal']);

export const onOff = z.stringbool({ ...SWITCH_WORDS, error: 'must be on or off' });

export function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

export const port = wholeNumber(0, 65_535);

/** In milliseconds. */
export const duration = z.string().transform((text, context) => {
  const [, amount, unit = ''] = /^(\d{1,9}(?:\.\d+)?)\s*(ms|s|m|h|d)$/.exec(text.toLowerCase()) ?? [];
  const scale = DURATION_UNITS[unit];
  if (scale !== undefined) return Math.round(Number(amount) * scale);
  if (text === '0') return 0;
  context.addIssue('must be a number with a unit, such as 5s, 30m, 24h or 90d');
  return z.NEVER;
});

export const positiveDuration = duration.refine((milliseconds) => milliseconds > 0, 'must be longer than zero');

export const durationOrOff = z
  .string()
  .transform((text) => (SWITCH_WORDS.falsy.includes(text.toLowerCase()) ? undefined : text))
  .pipe(positiveDuration.optional());

export function url(...schemes: string[]): z.ZodString {
  const starts = schemes.map((scheme) => `${scheme}://`);
  return z.string().refine((text) => starts.some((start) => text.startsWith(start)) && URL.canParse(text), {
    error: `must be a URL that starts with ${starts.join(' or ')}`,
    abort: true,
  });
}

export const origin = url('https', 'http')
  .refine((text) => new URL(text).href === `${new URL(text).origin}/`, 'must have no path, such as https://example.com')
  .transform((text) => new URL(text).origin);

export const issuerUrl = url('https', 'http')
  .refine(
    (text) => text.startsWith('https:') || ['localhost', '127.0.0.1', '[::1]'].includes(new URL(text).hostname),
    'must start with https://, unless it is on this machine',
  )
  // Given the document's own address, the client would not check the issuer that the document names.
  .transform((text) => text.replace(/\/\.well-known\/openid-configuration\/?$/, ''));

export function listOf(...choices: string[]): z.ZodType<string[], string> {
  return z
    .string()
    .transform((text) => text.toLowerCase().match(/[^\s,]+/g) ?? [])
    .refine((names) => names.every((name) => choices.includes(name)), `must be a list from: ${choices.join(',')}`);
}

export const secret = z.string().min(16, 'must be at least 16 characters; make one with: openssl rand -hex 32');

export const timeZone = z.string().transform((name, context) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    context.addIssue('must be an IANA time zone, such as Asia/Jakarta');
    return z.NEVER;
  }
});

/** A number without a country code is Indonesian. */
export const phoneNumber = z.string().transform((text, context): PhoneNumber => {
  const international = cleanPhone(text).replace(/^(?:62|0(?!0))/, '+62');
  const canBeDialled = international.startsWith('+62')
    ? isIndonesianPhone(international)
    : /^\+[1-9]\d{6,14}$/.test(international);
  if (canBeDialled) return { shown: cleanLine(text), international };
  context.addIssue('must be one phone number with its area or country code, such as 0812-3456-7890 or +62 21 555 0100');
  return z.NEVER;
});

export const whatsAppNumber = z
  .string()
  .transform((text) => text.replace(/^(?:https?:\/\/)?wa\.me\/\+?(\d+)\/?$/i, '+$1'))
  .pipe(phoneNumber);

function isAddressRange(text: string): boolean {
  const [address = '', prefix, ...rest] = text.split('/');
  const bits = { 4: 32, 6: 128 }[isIP(address)];
  if (bits === undefined) return NAMED_RANGES.has(text);
  return rest.length === 0 && (prefix === undefined || (/^[1-9]\d*$/.test(prefix) && Number(prefix) <= bits));
}

/** A number of hops, or the address ranges of the proxies. */
export const trustedProxies = z.string().transform((text, context): number | string[] => {
  if (text.toLowerCase() === 'none') return 0;
  if (/^\d+$/.test(text)) return Number(text);
  const ranges = text.split(/[\s,]+/).filter(Boolean);
  if (ranges.every(isAddressRange)) return ranges;
  context.addIssue('must be a number of proxy hops, or address ranges such as 10.0.0.0/8,loopback');
  return z.NEVER;
});
