import { tokenPrefixPattern } from '../token-routes.ts';

export const MAX_REPORTED_URL = 2000;

// Whatever follows is dropped too: mail programs cut, wrap and append to links.
const LINK_PATH = new RegExp(`(/${tokenPrefixPattern('/+')}).+`, 'is');
// An @ or the start of a link, however many times it has been percent-encoded.
const ADDRESS = /@|%(?:25)*40/i;
const LINK = new RegExp(tokenPrefixPattern('(?:/|%(?:25)*2f)+'), 'i');
// What newsletter tools and a form sent by GET put in a query.
const PERSONAL_NAME = /^[^=]*(?:e-?mail|phone|token|(?:^|full|first|last)_?name)[^=]*=/i;

function isHarmless(parameter: string): boolean {
  return parameter !== '' && ![ADDRESS, LINK, PERSONAL_NAME].some((pattern) => pattern.test(parameter));
}

/** A page's path and query string as analytics may see them: without link tokens and email addresses. */
export function reportedUrl(url: string): string {
  const [, path = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const safePath = path
    .replace(LINK_PATH, '$1:token')
    .split('/')
    .map((segment) => (ADDRESS.test(segment) || LINK.test(segment) ? ':hidden' : segment))
    .join('/');
  const safeQuery = query.split('&').filter(isHarmless).join('&');
  return (safeQuery ? `${safePath}?${safeQuery}` : safePath).slice(0, MAX_REPORTED_URL);
}
