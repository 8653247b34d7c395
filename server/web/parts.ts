import type { ServerResponse } from 'node:http';
import type { Logger } from '#server/platform/log.ts';
import type { Site } from '#shared/site.ts';
import type { Gateway } from './gateway/gateway.ts';
import type { Guards } from './guard/guards.ts';
import type { SecurityHeaders } from './guard/security-headers.ts';
import type { WebMetrics } from './metrics.ts';

/** What web's routes are built from. */
export type WebParts = {
  site: Site;
  log: Logger;
  metrics: WebMetrics;
  gateway: Gateway;
  guards: Guards;
  headers: SecurityHeaders;
  /** Those that are under way or in line. */
  downloads: Set<ServerResponse>;
};
