import type { RegistrationRow } from '../db/schema.ts';
import { linkToken } from '../registrations/tokens.ts';

/** Anyone can enter anyone's address. Until its owner has opened a link, they are sent nothing that was typed. */
export const isVerified = ({ confirmed_at, verified_at }: RegistrationRow): boolean =>
  confirmed_at !== null || verified_at !== null;

/** The line has no link to verify by, and its people may still want to mend what they said. */
export function ownPagePath(appSecret: string, registration: RegistrationRow): string | undefined {
  if (!isVerified(registration) && registration.status !== 'waiting') return undefined;
  return `/guest/${linkToken(appSecret, 'guest', registration.id)}`;
}
