import type { Registry } from 'prom-client';
import type { Settings } from './config/settings.ts';
import type { Logger } from './log.ts';

export const ROLES = ['web', 'core', 'worker', 'console'] as const;
export type RoleName = (typeof ROLES)[number];

/** What every role is handed at start. The secrets that it needs are already in `settings`. */
export type Platform = { settings: Settings; log: Logger; registry: Registry };

export type RunningRole = {
  /** Answers `/readyz`. */
  isReady: () => Promise<boolean>;
  /** Goes on serving, but asks its clients to reconnect. */
  drain?: () => void;
  /** Finishes the work in hand, then lets go of its connections. */
  stop: () => Promise<void>;
};
