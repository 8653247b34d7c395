import type { Platform } from '#server/platform/role.ts';
import type { Site } from '#shared/site.ts';
import type { Db } from './db/schema.ts';

/** What core's routes and services, and the worker, run with. */
export type Core = Platform & { db: Db; site: Site; appSecret: string };
