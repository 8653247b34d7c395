const GOOGLE = 'https://accounts.google.com';
const ENTRA = /^https:\/\/(?:login\.microsoftonline\.(?:com|us)|sts\.windows\.net)\//;

// Some issuers send a boolean as text.
const isTrue = (claim: unknown): boolean => claim === true || claim === 'true';

function isVouched(issuer: string, email: string, claims: Record<string, unknown>): boolean {
  // Entra's `email` is whatever a directory's admin typed, unless this claim says that its domain was verified.
  if (ENTRA.test(issuer)) return isTrue(claims.xms_edov);
  if (!isTrue(claims.email_verified)) return false;
  // A private Google account can be made on any address, and stays "verified" after the mailbox changes hands.
  return issuer !== GOOGLE || email.endsWith('@gmail.com') || (typeof claims.hd === 'string' && claims.hd !== '');
}

/** The person's address, if the issuer answers for its being theirs. */
export function vouchedAddress(issuer: string, claims: Record<string, unknown>): string | undefined {
  // ASCII only: Unicode would turn a look-alike, such as the Kelvin sign, into a listed address's letter.
  const email = typeof claims.email === 'string' && claims.email.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return email && isVouched(issuer, email, claims) ? email : undefined;
}
