import { expect, test } from 'vitest';
import { readSettings } from '#server/platform/config/settings.ts';
import { requiresTls } from './smtp-options.ts';

test.each([
  ['smtp://site:secret@smtp.example.com:587', '', true],
  ['smtp://site:secret@127.0.0.1.example.com', '', true],
  ['smtp://site:secret@192.0.2.1', '', true],
  ['smtp://site:secret@smtp.example.com:587', 'off', false],
  ['smtp://site:secret@localhost', '', false],
  ['smtp://site:secret@127.0.0.1', '', false],
  ['smtp://site:secret@[::1]', '', false],
  ['smtp://mailpit:1025', '', false],
  ['smtp://mailpit:1025', 'on', true],
])('%s with SMTP_REQUIRE_TLS=%s needs TLS: %s', (url, SMTP_REQUIRE_TLS, expected) => {
  expect(requiresTls(url, readSettings({ SMTP_REQUIRE_TLS }))).toBe(expected);
});
