// Staff vouch for an address, so its guest is confirmed without a link.
import { randomUUID } from 'node:crypto';
import type { NewGuest, StaffChange } from '#shared/contracts/guests.ts';
import type { RegistrationRow } from '../db/schema.ts';
import { supersede } from '../registrations/links.ts';
import { among, arrive, idsOf, move, type Sending } from '../registrations/move.ts';
import { correctionOf, writeCorrections, type Correction } from './correct.ts';
import type { Desk } from './desk.ts';
import { noteChanges, statusChange, type Note } from './note-changes.ts';
import type { Standing } from './standings.ts';

export type Seated = { guest: NewGuest; standing: Standing };
type Occasion = Sending & { what: StaffChange; other?: string };

/** Anyone may have typed a registration that no link has verified, so there the staff's details count. */
function vouchedDetails(live: RegistrationRow, { full_name, company, job_title, phone }: NewGuest): Correction {
  const given = {
    full_name,
    company: company || undefined,
    job_title: job_title || undefined,
    phone: phone ?? undefined,
  };
  return correctionOf(live, live.verified_at ? {} : given);
}

/**
 * Confirms at most a slice of addresses, none of which is confirmed yet, and gives their registrations' ids. The caller
 * has made room.
 */
export async function seatGuests(desk: Desk, people: Seated[], { what, other, ...how }: Occasion): Promise<string[]> {
  const { tx, actor, event } = desk;
  const sending = { ...how, mail: how.mail && !event.over };
  const newcomers: (NewGuest & { id: string })[] = [];
  const known: Correction[] = [];
  const notes = people.map(({ guest, standing: { live } }): Note => {
    if (!live) {
      const id = randomUUID();
      newcomers.push({ ...guest, id });
      return { id, what, other };
    }
    const correction = vouchedDetails(live, guest);
    known.push(correction);
    const changes = [statusChange(live.status, 'confirmed'), ...correction.changes];
    return { id: live.id, what: other ? what : 'admitted', other, changes };
  });

  for (const { standing } of people) if (standing.live) await supersede(tx, standing.live, standing.twins);
  if (known.length > 0) {
    await writeCorrections(tx, known);
    for (const name of ['admit_held', 'admit'] as const)
      await move(tx, name, { eventId: event.id, where: among(idsOf(known)) }, sending);
  }
  await arrive(tx, event.id, 'confirmed', newcomers, sending);
  await noteChanges(tx, actor, notes);
  return idsOf(notes);
}
