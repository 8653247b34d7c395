import fc from 'fast-check';
import { expect, test } from 'vitest';
import { qrText, readTicket, shortCode } from './ticket.ts';

test('a ticket is read back from its QR code and from its short code, however that is typed', () => {
  fc.assert(
    fc.property(
      fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{8}$/),
      fc.integer({ min: 1, max: 999_999_999 }),
      (ticket, eventId) => {
        expect(readTicket(`${qrText(eventId, ticket).toLowerCase()}\r\n`)).toEqual({ ticket, eventId });
        const misread = shortCode(ticket).replaceAll('0', 'o').replaceAll('1', 'l').replace('-', ' – ');
        expect(readTicket(misread)).toEqual({ ticket });
      },
    ),
    { seed: 16 },
  );
});

test.each(['', 'ABCD-123', 'ABCD-12345', 'https://example.com/GW1XABCD1234', 'GWXABCD1234'])(
  '%j is no ticket',
  (text) => {
    expect(readTicket(text)).toBeUndefined();
  },
);
