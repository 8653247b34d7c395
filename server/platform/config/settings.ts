import * as z from 'zod';
import { isEmail } from '#shared/rules/typed-text.ts';
import { UserError } from '../user-error.ts';
import {
  duration,
  durationOrOff,
  issuerUrl,
  listOf,
  onOff,
  origin,
  phoneNumber,
  port,
  positiveDuration,
  secret,
  timeZone,
  trustedProxies,
  url,
  whatsAppNumber,
  wholeNumber,
} from './setting-types.ts';

const address = z.string().refine(isEmail, 'must be an email address');
const sender = z
  .string()
  .refine((text) => isEmail(/<([^>]*)>$/.exec(text)?.[1] ?? text), 'must be an email address, or Name <address>');

const otlpProtocol = z.enum(['http/protobuf', 'http/json', 'grpc'], 'must be http/protobuf, http/json or grpc');
// Someone who writes 6m means months, and would have everything erased within minutes.
const retention = z
  .string()
  .refine((text) => !/\d\s*m$/i.test(text), 'must not be in m, which is minutes; write days, such as 180d');

const USUAL_WEBHOOKS = ['lead.created', 'registration.confirmed', 'registration.cancelled'];

/** Every setting, as docs/settings.md describes it. Durations come out in milliseconds. */
export const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(3000),
  OPS_HOST: z.string().default('127.0.0.1'),
  OPS_PORT: port.default(9464),
  CORE_HOST: z.string().default('127.0.0.1'),
  CORE_PORT: port.default(0),
  CONSOLE_HOST: z.string().default('127.0.0.1'),
  CONSOLE_PORT: port.optional(),
  CONSOLE_URL: origin.optional(),
  PUBLIC_URL: origin.optional(),
  TRUST_PROXY: trustedProxies.default(0),
  KEEP_ALIVE_TIMEOUT: positiveDuration.prefault('3620s'),

  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: url('postgres', 'postgresql').optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 200).default(10),
  MIGRATE_ON_START: onOff.default(true),
  REDIS_URL: url('redis', 'rediss').optional(),
  QUEUE_REDIS_URL: url('redis', 'rediss').optional(),
  SMTP_URL: url('smtp', 'smtps').optional(),
  SMTP_CONNECTIONS: wholeNumber(1, 50).default(5),
  SMTP_TIMEOUT: positiveDuration.prefault('30s'),
  SMTP_HELO_NAME: z.hostname('must be a host name, such as mail.example.com').optional(),
  SMTP_REQUIRE_TLS: onOff.optional(),
  CORE_API_URL: url('http', 'https').optional(),
  CORE_TIMEOUT: positiveDuration.prefault('5s'),

  APP_SECRET: secret.optional(),
  CORE_API_TOKEN: secret.optional(),
  OPERATOR_TOKEN: secret.optional(),

  OIDC_ISSUER: issuerUrl.optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),

  BRAND_NAME: z.string().default('Gardawan'),
  CONTACT_EMAIL: address.default('hello@gardawan.example'),
  CONTACT_PHONE: phoneNumber.optional(),
  CONTACT_WHATSAPP: whatsAppNumber.optional(),
  OFFICE_ADDRESS: z.string().default('Jakarta, Indonesia'),
  SITE_TIME_ZONE: timeZone.default('Asia/Jakarta'),
  SAMPLE_CONTENT: onOff.optional(),

  MAIL_FROM: sender.optional(),
  LEADS_EMAIL: address.optional(),
  LEAD_DIGEST: durationOrOff.prefault('1m'),
  CONFIRMATION_TTL: positiveDuration.prefault('24h'),
  REMINDER_BEFORE: durationOrOff.prefault('24h'),
  RETRY_DELAY: positiveDuration.prefault('5s'),
  RETRY_FOR: positiveDuration.prefault('24h'),
  WEBHOOK_URL: url('https', 'http').optional(),
  WEBHOOK_SECRET: z
    .string()
    .regex(
      /^(?:whsec_)?[A-Za-z0-9+/]{32,}={0,2}$/,
      'must be whsec_ and base64, such as whsec_$(openssl rand -base64 32)',
    )
    .optional(),
  WEBHOOK_EVENTS: listOf(...USUAL_WEBHOOKS, 'person.erased', 'registration.attended').default([...USUAL_WEBHOOKS]),
  RETENTION: retention.pipe(durationOrOff).prefault('off'),

  RATE_LIMIT: onOff.default(true),
  WARM_UP: onOff.optional(),
  PAGE_CACHE: onOff.default(true),
  PAGE_CACHE_MB: wholeNumber(1, 4096).default(32),
  MAX_IN_FLIGHT: wholeNumber(1, 100_000).default(256),
  MAX_WAITING: wholeNumber(0, 100_000).default(4000),
  MAX_WAIT: positiveDuration.prefault('10s'),

  ANALYTICS_URL: url('https', 'http').optional(),
  ANALYTICS_DOMAIN: z.string().optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: url('http', 'https').optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: url('http', 'https').optional(),
  OTEL_EXPORTER_OTLP_PROTOCOL: otlpProtocol.default('http/protobuf'),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: otlpProtocol.optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
  DRAIN_DELAY: duration.prefault('0s'),
  SHUTDOWN_TIMEOUT: positiveDuration.prefault('20s'),
});

export type Settings = z.output<typeof settingsSchema>;
export type Environment = Record<string, string | undefined>;

export function settingsError(problems: string[]): UserError {
  return new UserError(['The settings need attention:', ...problems.map((problem) => `  ${problem}`)].join('\n'));
}

/** An empty value counts as unset, since that is what a template leaves behind. Values are never echoed: some are secret. */
export function readSettings(environment: Environment): Settings {
  const given = Object.keys(settingsSchema.shape).map((name) => [name, environment[name]?.trim() || undefined]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw settingsError(result.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`));
}
