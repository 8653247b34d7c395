import { cleanLine } from '#shared/rules/typed-text.ts';

/** Carries a visit's `utm_*` values and `referrer_host` as a query string. A header, so that request bodies stay as any core expects them. */
export const ATTRIBUTION_HEADER = 'x-attribution';

export const UTM_KEYS = ['utm_source', 'utm_medium', 'utm_campaign', 'utm_term', 'utm_content'] as const;
const KEYS = [...UTM_KEYS, 'referrer_host'] as const;
export type Attribution = Partial<Record<(typeof KEYS)[number], string>>;

const MAX_VALUE_LENGTH = 200;

export function readAttribution(query: string): Attribution {
  const parameters = new URLSearchParams(query);
  const attribution: Attribution = {};
  for (const key of KEYS) {
    const value = cleanLine((parameters.get(key) ?? '').slice(0, MAX_VALUE_LENGTH));
    if (value) attribution[key] = value;
  }
  return attribution;
}
