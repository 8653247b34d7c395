import { expect, test } from 'vitest';
import { checkRoleSettings, rolesToRun } from './roles.ts';
import { readSettings } from './settings.ts';

const DATABASE_URL = 'postgres://localhost/gardawan';
const check = (environment, role) => {
  const settings = readSettings(environment);
  return () => checkRoleSettings(settings, rolesToRun(settings, role));
};

test('needs nothing to start with', () => {
  expect(readSettings({})).toMatchObject({
    PORT: 3000,
    OPS_PORT: 9464,
    CONFIRMATION_TTL: 86_400_000,
    RETENTION: undefined,
  });
  expect(check({})).not.toThrow();
});

test('reads values as people write them', () => {
  const written = {
    PORT: ' 8080\r',
    REDIS_URL: '',
    RATE_LIMIT: 'Off',
    CONFIRMATION_TTL: '1.5 H',
    PUBLIC_URL: 'https://Example.com/',
    TRUST_PROXY: '10.0.0.0/8, loopback',
    SITE_TIME_ZONE: 'asia/makassar',
  };
  expect(readSettings(written)).toMatchObject({
    PORT: 8080,
    REDIS_URL: undefined,
    RATE_LIMIT: false,
    CONFIRMATION_TTL: 5_400_000,
    PUBLIC_URL: 'https://example.com',
    TRUST_PROXY: ['10.0.0.0/8', 'loopback'],
    SITE_TIME_ZONE: 'Asia/Makassar',
  });
});

test.each([
  ['PORT', '70000'],
  ['CONFIRMATION_TTL', '48'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['PUBLIC_URL', 'example.org'],
  ['PUBLIC_URL', 'https://example.org/site'],
  ['SITE_TIME_ZONE', 'WIB'],
  ['TRUST_PROXY', 'true'],
  ['APP_SECRET', 'short'],
  ['RETENTION', '6m'],
  ['PAGE_CACHE', 'maybe'],
  ['CONTACT_PHONE', 'call us'],
  ['CONTACT_PHONE', '555-0199'],
  ['CONTACT_PHONE', '+62 899'],
  ['CONTACT_PHONE', '001 65 6123 4567'],
  ['CONTACT_PHONE', '021 555 0101 / 021 555 0102'],
  ['CONTACT_PHONE', '021 555 0101 ext. 4'],
  ['CONTACT_WHATSAPP', 'https://wa.me/0811111111'],
  ['CONTACT_WHATSAPP', 'https://chat.example/62811111111'],
])('names a bad %s without repeating it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test.each([
  ['0812-3456-7890', '+6281234567890'],
  ['62 812 3456 7890', '+6281234567890'],
  ['(021) 555.0100', '+62215550100'],
  ['+62 (0)21 555 0100', '+62215550100'],
  ['+65 6123 4567', '+6561234567'],
])('shows the number %s as written, and dials %s', (shown, international) => {
  expect(readSettings({ CONTACT_PHONE: shown, CONTACT_WHATSAPP: shown })).toMatchObject({
    CONTACT_PHONE: { shown, international },
    CONTACT_WHATSAPP: { shown, international },
  });
});

test('takes a WhatsApp link for its number', () => {
  expect(readSettings({ CONTACT_WHATSAPP: 'https://wa.me/6281234567890' }).CONTACT_WHATSAPP).toEqual({
    shown: '+6281234567890',
    international: '+6281234567890',
  });
});

test('a role asks only for what it uses', () => {
  expect(check({ DATABASE_URL }, 'core')).toThrow(/APP_SECRET[^]*CORE_API_TOKEN[^]*OPERATOR_TOKEN/);
  expect(check({ DATABASE_URL, APP_SECRET: 'a'.repeat(32) }, 'worker')).not.toThrow();
  expect(check({}, 'worker')).toThrow('DATABASE_URL');
  expect(check({}, 'web')).toThrow('CORE_API_URL');
  expect(check({ DATABASE_URL, CORE_API_URL: 'http://core' }, 'web')).not.toThrow();
  expect(check({ WEBHOOK_URL: 'https://crm.example' })).toThrow('WEBHOOK_SECRET');
});

test('runs only web in front of an external core', () => {
  expect(rolesToRun(readSettings({ CORE_API_URL: 'http://core' }))).toEqual(['web']);
});
