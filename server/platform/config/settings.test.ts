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
])('names a bad %s without repeating it', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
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
