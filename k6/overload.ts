// Three times the registrations that the site can take, with readers alongside, and then an ordinary load again.
import { check } from 'k6';
import type { Options } from 'k6/options';
import { ALL_ARRIVE, FAST_PAGES, numberSetting } from './lib/settings.ts';
import { findEvent, newAddress, openPage, register, visitAndRegister, type Target } from './lib/visitor.ts';

/** Registrations a second that the site under test can take. */
const CAPACITY = numberSetting('CAPACITY', 100);
/** Its MAX_WAIT, in seconds. */
const MAX_WAIT = numberSetting('WAIT_SECONDS', 1);
const executor = 'constant-arrival-rate';

export const options: Options = {
  scenarios: {
    readers: { executor, exec: 'read', rate: 50, duration: '35s', preAllocatedVUs: 50 },
    before: { executor, exec: 'join', rate: Math.ceil(CAPACITY / 5), duration: '5s', preAllocatedVUs: 100 },
    flood: {
      executor,
      exec: 'flood',
      rate: 3 * CAPACITY,
      startTime: '6s',
      duration: '20s',
      preAllocatedVUs: Math.ceil((1 + 2 * MAX_WAIT) * CAPACITY),
    },
    after: {
      executor,
      exec: 'join',
      rate: Math.ceil(CAPACITY / 5),
      startTime: `${27 + MAX_WAIT}s`,
      duration: '7s',
      preAllocatedVUs: 100,
    },
  },
  thresholds: {
    ...ALL_ARRIVE,
    ...FAST_PAGES,
    checks: ['rate==1'],
    // Refused at the door, and not at the end of a wait.
    busy_duration: ['p(95)<100'],
    // Well over half of the flood is turned away, or the site was not overloaded; and it keeps working meanwhile.
    'registrations{scenario:flood,outcome:busy}': [`count>${30 * CAPACITY}`],
    'registrations{scenario:flood,outcome:seated}': [`count>${10 * CAPACITY}`],
    'server_errors{scenario:after}': ['count==0'],
  },
};

export const setup = findEvent;
export const join = visitAndRegister;

export function read(event: Target): void {
  openPage(`/events/${event.slug}`);
}

export function flood(event: Target): void {
  check(register(event, newAddress()), { 'is answered, or told when to retry': (outcome) => outcome !== 'error' });
}
