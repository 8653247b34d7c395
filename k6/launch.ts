// Registration opens: each arrival loads the event, checks an address and asks for one of too few seats.
import type { Options } from 'k6/options';
import { rush } from './lib/rush.ts';
import { ALL_ARRIVE, FAST_PAGES, FAST_REGISTERING, NO_ERRORS } from './lib/settings.ts';

export { findEvent as setup, visitAndRegister as default } from './lib/visitor.ts';

export const options: Options = {
  scenarios: { launch: rush({ peak: 200, holdFor: '25s' }) },
  thresholds: {
    ...NO_ERRORS,
    ...ALL_ARRIVE,
    ...FAST_PAGES,
    ...FAST_REGISTERING,
    // Most answers are quick refusals, which would hide how long a seat takes.
    seated_duration: ['p(95)<350'],
    'registrations{outcome:seated}': ['count>0'],
  },
};
