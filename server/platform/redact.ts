import { tokenPrefixPattern } from '#shared/token-routes.ts';

const EMAIL_ADDRESS = /[^\s<>"(),;:@/]{1,64}(?:@|%40)[^\s<>"'(),;:@/]{1,255}\.[a-z]{2,}/gi;
const TOKEN_IN_PATH = new RegExp(`(/${tokenPrefixPattern('/')})[^/?#\\s"]+`, 'gi');
const URL_CREDENTIALS = /\/\/[^\s/@]+@/g;

/** For text that we did not write, such as a mail server's reply or a library's error. */
export function redact(text: string): string {
  return text.replace(URL_CREDENTIALS, '//').replace(TOKEN_IN_PATH, '$1[token]').replace(EMAIL_ADDRESS, '[address]');
}
