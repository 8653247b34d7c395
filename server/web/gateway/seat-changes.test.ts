import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { expect, test } from 'vitest';
import { createSeatChanges } from './seat-changes.ts';

const START = 1_800_000_000_000;

function setUp() {
  const clock = { now: START };
  const changes = createSeatChanges({ redis: undefined, secure: true, now: () => clock.now });
  const request = (cookie?: string) => Object.assign(new IncomingMessage(new Socket()), { headers: { cookie } });
  function register() {
    const response = new ServerResponse(request());
    changes.record(response);
    return String(response.getHeader('set-cookie'));
  }
  return { clock, changes, request, register };
}

test('shows a change to everyone while the site is quiet', () => {
  const { changes, request, register } = setUp();
  expect(register()).toBe(`seats_changed=${START}; Max-Age=3; Path=/; HttpOnly; SameSite=Lax; Secure`);
  expect(changes.seatsAfter(request())).toBe(START);
});

test('in a rush, expires pages for everyone only now and then, but always for the registrant', () => {
  const { clock, changes, request, register } = setUp();
  const announced = new Set<number>();
  for (let n = 0; n < 2000; n++) {
    clock.now += 5;
    const cookie = register();
    expect(changes.seatsAfter(request(`theme=dark; ${cookie}`))).toBe(clock.now);
    expect(changes.strictSeatsAfter(request())).toBe(clock.now);
    announced.add(changes.seatsAfter(request()));
  }
  expect(announced.size).toBeLessThanOrEqual(41);
});

test.each(['seats_changed=9999999999999', 'seats_changed=now', 'other_seats_changed=1800000000000'])(
  'ignores %s',
  (cookie) => {
    const { changes, request } = setUp();
    expect(changes.seatsAfter(request(cookie))).toBe(0);
  },
);
