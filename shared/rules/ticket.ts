// A ticket is eight random characters. It says nothing of its guest, and opens nothing but the door.
import type { DoorGuest, Verdict } from '#shared/contracts/door.ts';

export type ReadTicket = { ticket: string; /** Only a QR code names it. */ eventId?: number };

/** As people read and type it. */
export const shortCode = (ticket: string): string => `${ticket.slice(0, 4)}-${ticket.slice(4)}`;

/** With the event, so that a phone with no signal can tell another event's ticket from none. No separator, since a scanner that types may have another keyboard's. */
export const qrText = (eventId: number, ticket: string): string => `GW${eventId}X${ticket}`;

/** From a camera, a scanner or a person. Undefined for anything that is no ticket. */
export function readTicket(given: string): ReadTicket | undefined {
  const text = given
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}._]/gu, '');
  const [, event, code] = /^(?:GW(\d{1,9})X)?([\dA-TV-Z]{8})$/.exec(text) ?? [];
  if (!code) return undefined;
  const ticket = code.replaceAll('O', '0').replace(/[IL]/g, '1');
  return event ? { ticket, eventId: Number(event) } : { ticket };
}

/** Core's rule, which a phone with no signal follows too. */
export function verdictOn({ standing, entry }: DoorGuest): Verdict {
  if (standing === 'confirmed') return entry ? 'already_in' : 'welcome';
  return standing === 'not_confirmed' ? standing : 'cancelled';
}
