import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LINKS_PER_HOUR, mailboxOf } from './budgets.ts';
import { decideSeats } from './decide-seats.ts';

const request = fc.record({ person: fc.nat(9), willWait: fc.boolean() }).map(({ person, willWait }) => ({
  form: { business_email: `${person}@example.com` },
  willWait,
}));

const snapshotOf = (changes) => ({
  state: 'open',
  clientBudget: Infinity,
  liveByEmail: new Map(),
  answersByKey: new Map(),
  useByClient: new Map(),
  useByMailbox: new Map(),
  ...changes,
});

test('seats the first different addresses to arrive, and lines up only those who asked to wait', () => {
  fc.assert(
    fc.property(fc.array(request, { maxLength: 30 }), fc.nat(6), fc.boolean(), (requests, freeSeats, waitlist) => {
      const snapshot = snapshotOf({ freeSeats, waitlist });
      const { admitted, answers } = decideSeats(snapshot, requests);
      const emails = (list) => [...new Set(list.map((each) => each.form.business_email))];
      const given = (outcome) =>
        admitted.filter((each) => each.outcome === outcome).map((each) => each.request.form.business_email);

      const seated = emails(requests).slice(0, freeSeats);
      const willing = emails(requests.filter((each) => waitlist && each.willWait));
      expect(given('pending')).toEqual(seated);
      expect(given('waiting')).toEqual(willing.filter((email) => !seated.includes(email)));
      expect(answers).toHaveLength(requests.length);
    }),
    { seed: 10 },
  );
});

test('keeps each client and mailbox within its budget, and remembers no refusal that will pass', () => {
  const budgeted = fc.record({
    client: fc.constantFrom('office', 'office', 'office', 'home'),
    mailbox: fc.constantFrom('a', 'b', 'c'),
    acceptsUnverified: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(budgeted, { minLength: 20, maxLength: 60 }), fc.nat(12), (given, freeSeats) => {
      const requests = given.map((each, n) => ({
        ...each,
        form: { business_email: `${n}@example.com` },
        willWait: true,
        idempotencyKey: `key-${n}`,
      }));
      const decision = decideSeats(snapshotOf({ freeSeats, waitlist: true, clientBudget: 3 }), requests);
      const count = (test) => decision.admitted.filter(test).length;
      for (const outcome of ['pending', 'waiting'])
        expect(count((each) => each.outcome === outcome && each.request.client === 'office')).toBeLessThanOrEqual(3);
      expect(count((each) => each.request.mailbox === 'a')).toBeLessThanOrEqual(LINKS_PER_HOUR);
      expect(count((each) => each.outcome === 'unverified' && (!each.request.acceptsUnverified || each.client))).toBe(
        0,
      );
      expect(decision.newAnswersByKey.size).toBe(decision.admitted.length);
    }),
    { seed: 11 },
  );
});

test.each([
  ['sari+1@example.com', 'sari+two+2@example.com', true],
  ['sari.dewi@gmail.com', 's.aridewi@googlemail.com', true],
  ['sari.dewi+a@gmail.com', 'saridewi+b@gmail.com', true],
  ['sari@example.com', 'sari+1@example.com', false],
  ['sari.dewi@example.com', 'saridewi@example.com', false],
])('%s and %s share a budget: %s', (one, other, shared) => {
  expect(mailboxOf(one) === mailboxOf(other)).toBe(shared);
});
