import { isIPv4 } from 'node:net';
import type { Settings } from '#server/platform/config/settings.ts';

function isLoopback(hostname: string): boolean {
  return /^(?:localhost|\[::1\])$/i.test(hostname) || (isIPv4(hostname) && hostname.startsWith('127.'));
}

/** Left to itself, nodemailer sends the password in clear to a server that does not offer STARTTLS. */
export function requiresTls(url: string, { SMTP_REQUIRE_TLS }: Settings): boolean {
  const { hostname, username, password } = new URL(url);
  return SMTP_REQUIRE_TLS ?? (Boolean(username || password) && !isLoopback(hostname));
}

/** Left to itself, nodemailer greets as `[127.0.0.1]` from a container, which some relays refuse. */
export function greetingName({ SMTP_HELO_NAME, PUBLIC_URL, MAIL_FROM, CONTACT_EMAIL }: Settings): string {
  if (SMTP_HELO_NAME) return SMTP_HELO_NAME;
  const siteHost = PUBLIC_URL ? new URL(PUBLIC_URL).hostname : '';
  if (siteHost.includes('.') && !isIPv4(siteHost)) return siteHost;
  return (MAIL_FROM ?? CONTACT_EMAIL).replaceAll(/^.*@|>$/g, '');
}
