import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decideSeats } from './decide-seats.ts';

const request = fc.record({ person: fc.nat(9), willWait: fc.boolean() }).map(({ person, willWait }) => ({
  form: { business_email: `${person}@example.com` },
  willWait,
}));

test('seats the first different addresses to arrive, and lines up only those who asked to wait', () => {
  fc.assert(
    fc.property(fc.array(request, { maxLength: 30 }), fc.nat(6), fc.boolean(), (requests, freeSeats, waitlist) => {
      const snapshot = { state: 'open', freeSeats, waitlist, liveByEmail: new Map(), answersByKey: new Map() };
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
