import { expect, test } from 'vitest';
import { vouchedAddress } from './vouched-address.ts';

const GOOGLE = 'https://accounts.google.com';
const ENTRA = 'https://login.microsoftonline.com/a-tenant/v2.0';
const OTHER = 'https://id.example.com';
const email = 'staff@example.com';

test.each([
  [OTHER, { email: 'Staff@Example.com', email_verified: true }, email],
  [OTHER, { email, email_verified: 'true' }, email],
  [OTHER, { email, email_verified: 'false' }, undefined],
  [OTHER, { email, xms_edov: true }, undefined],
  [OTHER, { email_verified: true }, undefined],
  [OTHER, { email: '\u212A@example.com', email_verified: true }, '\u212A@example.com'],
  [GOOGLE, { email, email_verified: true }, undefined],
  [GOOGLE, { email, email_verified: true, hd: 'example.com' }, email],
  [GOOGLE, { email, email_verified: false, hd: 'example.com' }, undefined],
  [GOOGLE, { email: 'staff@gmail.com', email_verified: true }, 'staff@gmail.com'],
  [ENTRA, { email, xms_edov: true }, email],
  [ENTRA, { email, xms_edov: false }, undefined],
  [ENTRA, { email, preferred_username: email, email_verified: true }, undefined],
])('%s with %j vouches for %s', (issuer, claims, expected) => {
  expect(vouchedAddress(issuer, claims)).toBe(expected);
});
