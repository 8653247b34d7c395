// One visitor opens every page and registers once.
import type { Options } from 'k6/options';
import { NO_ERRORS } from './lib/settings.ts';
import { listPages } from './lib/site-map.ts';
import { findEvent, openPage, visitAndRegister } from './lib/visitor.ts';

export const options: Options = {
  scenarios: { smoke: { executor: 'shared-iterations', iterations: 1, maxDuration: '2m' } },
  thresholds: { ...NO_ERRORS, 'registrations{outcome:seated}': ['count==1'] },
};

export default function smoke(): void {
  for (const path of listPages()) openPage(path);
  visitAndRegister(findEvent());
}
