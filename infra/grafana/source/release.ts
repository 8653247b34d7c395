import type { Panel } from './dashboard.ts';
import { series, total } from './promql.ts';

const BUILD = 'gardawan_build_info';
const BY = 'version, revision';

export const RELEASE_NAME = '{{version}} {{revision}}';

const seen = (window: string): string => `max by (namespace, ${BY}) (last_over_time(${series(BUILD)}${window}))`;

/** A release that runs now and did not just before. So a rollback is marked, and a new replica or a restart is not. */
export const DEPLOYS = `${seen('[$__interval]')} unless ${seen('[5m] offset $__interval')}`;

export const release: Panel = {
  kind: 'figure',
  title: 'Processes by release',
  description: 'Version and revision. There are two while a deploy is under way.',
  unit: 'short',
  queries: { [RELEASE_NAME]: total(BUILD, { by: BY }) },
};
