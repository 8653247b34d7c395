/**
 * The pages whose address holds a link token. This one list keeps tokens out of logs and beacons, and those pages out
 * of caches, search engines and the Referer. Core answers for each at the same path under /api.
 */
export const TOKEN_PREFIXES = [
  '/events/confirm/',
  '/events/cancel/',
  '/guest/',
  '/invitation/',
  '/join/',
  '/certificate/',
  '/opt-out/',
  '/preview/',
] as const;

/** For a regular expression: any of the prefixes less its first slash, with `slash` for each of the others. */
export function tokenPrefixPattern(slash: string): string {
  return `(?:${TOKEN_PREFIXES.map((prefix) => prefix.slice(1).replaceAll('/', slash)).join('|')})`;
}
