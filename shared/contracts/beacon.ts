import * as z from 'zod';
import { MAX_REPORTED_URL } from '#shared/rules/reported-url.ts';

export const DEVICE_CLASSES = ['mobile', 'tablet', 'desktop'] as const;
export const WEB_VITALS = ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'] as const;
export const MAX_BEACON_BYTES = 4096;

const AN_HOUR = 3_600_000;

const page = {
  url: z
    .string('url must be a path')
    .max(MAX_REPORTED_URL, `url must not exceed ${MAX_REPORTED_URL} characters`)
    .startsWith('/', 'url must be a path')
    .describe('Path and query string. Link tokens and email addresses are taken out on arrival.'),
  device: z.enum(DEVICE_CLASSES, 'device must be mobile, tablet or desktop'),
};

const pageViewBeacon = z.object({
  type: z.literal('pageview'),
  ...page,
  referrer: z
    .string('referrer must be text')
    .max(300, 'referrer must not exceed 300 characters')
    .optional()
    .describe('Where the visit came from. Only its origin is kept.'),
});

const measurement = z.number('A vital must be a number').min(0).max(AN_HOUR);

const vitalsBeacon = z.object({
  type: z.literal('vitals'),
  ...page,
  vitals: z.partialRecord(z.enum(WEB_VITALS), measurement).describe('Milliseconds; CLS has no unit.'),
});

/** The body of `POST /api/beacon`, which answers 204. */
export const beaconSchema = z.discriminatedUnion(
  'type',
  [pageViewBeacon, vitalsBeacon],
  'type must be pageview or vitals',
);

export type Beacon = z.output<typeof beaconSchema>;
export type DeviceClass = (typeof DEVICE_CLASSES)[number];
export type WebVital = (typeof WEB_VITALS)[number];
