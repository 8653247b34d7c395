import type { ImportedRow, ImportOptions, ImportProgress, Seats } from '#shared/contracts/guests.ts';
import type { Db, Tx } from '../../db/schema.ts';
import { SLICE } from '../../registrations/move.ts';
import { changeSeats, lapseHolds } from '../../registrations/seats.ts';
import type { Actor } from '../../staff/actor.ts';
import { freeSeats, makeRoom, tooFewSeats } from '../capacity.ts';
import { atDesk, auditAtDesk, readDeskEvent, refuseIfCancelled, type Desk } from '../desk.ts';
import { seatGuests } from '../seat-guests.ts';
import { needsSeat, standingsOf, type Standing } from '../standings.ts';

type Decided = { row: ImportedRow; standing: Standing };
type Import = { actor: Actor; eventId: number; options: ImportOptions; onProgress: (progress: ImportProgress) => void };

const getsIn = ({ fate }: ImportedRow): boolean => fate === 'add' || fate === 'confirm';
const seatsFor = (decided: Decided[]): number =>
  decided.filter(({ row, standing }) => (getsIn(row) || row.fate === 'no_seat') && needsSeat(standing)).length;

function roomFor(seats: Seats, { raise_capacity, up_to = Infinity }: ImportOptions): number {
  return Math.max(freeSeats(seats), raise_capacity ? up_to - seats.taken : 0);
}

function slicesOf(rows: ImportedRow[]): ImportedRow[][] {
  return Array.from({ length: Math.ceil(rows.length / SLICE) }, (_, at) => rows.slice(at * SLICE, (at + 1) * SLICE));
}

/** Seats go in the order of the file. */
async function decide(tx: Tx, eventId: number, rows: ImportedRow[], free: number): Promise<Decided[]> {
  const emails = rows.map(({ email }) => email);
  const standings = await standingsOf(tx, eventId, emails);
  let left = free;
  function fateOf(standing: Standing): Pick<ImportedRow, 'fate'> & { note?: string } {
    if (standing.live?.status === 'confirmed') return { fate: 'already' };
    // An old list must not bring back someone who has left since.
    if (!standing.live && standing.hasCancelled)
      return { fate: 'left', note: 'They cancelled or were removed. To bring them back, add them by hand.' };
    if (needsSeat(standing) && (left -= 1) < 0) return { fate: 'no_seat' };
    return { fate: standing.live ? 'confirm' : 'add' };
  }
  return rows.flatMap((row, index) => {
    const standing = standings[index];
    return standing ? [{ row: { ...row, ...fateOf(standing) }, standing }] : [];
  });
}

async function plan(db: Db, { eventId, options }: Import, rows: ImportedRow[]): Promise<ImportedRow[]> {
  // A dry run ends them too: they are free already, and the worker would within seconds.
  while ((await changeSeats(db, eventId, (tx) => lapseHolds(tx, eventId))) > 0);
  const event = await readDeskEvent(db, eventId);
  refuseIfCancelled(event);
  const free = roomFor(event, options);
  const planned: ImportedRow[] = [];
  let wanted = 0;
  for (const slice of slicesOf(rows)) {
    const decided = await db.transaction().execute((tx) => decide(tx, eventId, slice, free - wanted));
    wanted += seatsFor(decided);
    planned.push(...decided.map(({ row }) => row));
  }
  if (wanted > free && !options.dry_run) throw tooFewSeats(event, wanted);
  return planned;
}

/** Decides again, since visitors have gone on registering. */
async function importSlice(desk: Desk, rows: ImportedRow[], options: ImportOptions): Promise<ImportedRow[]> {
  const { tx, event } = desk;
  refuseIfCancelled(event);
  const decided = await decide(tx, event.id, rows, roomFor(event, options));
  const admitted = decided.filter(({ row }) => getsIn(row));
  await makeRoom(desk, seatsFor(admitted));
  const people = admitted.map(({ row, standing }) => ({ guest: row, standing }));
  await seatGuests(desk, people, { what: 'imported', mail: options.mail, bulk: true });
  return decided.map(({ row }) => row);
}

/** A slice to a transaction, so that visitors get their turn. Gives every row with its fate. */
export async function importRows(
  db: Db,
  job: Import,
  rows: ImportedRow[],
): Promise<{ rows: ImportedRow[]; seats: Seats }> {
  const { actor, eventId, options, onProgress } = job;
  const planned = await plan(db, job, rows.filter(getsIn));
  const fates = new Map(planned.map((row) => [row.row, row]));
  const due = options.dry_run ? [] : planned.filter(getsIn);
  for (const [index, slice] of slicesOf(due).entries()) {
    onProgress({ done: index * SLICE, total: due.length });
    const done = await atDesk(db, eventId, { actor, mayRaise: options.raise_capacity }, async (desk) => {
      if (index === 0) await auditAtDesk(desk, 'guests.imported', undefined, { rows: due.length, mail: options.mail });
      return importSlice(desk, slice, options);
    });
    for (const row of done) fates.set(row.row, row);
  }
  const { taken, capacity } = await readDeskEvent(db, eventId);
  return { rows: rows.map((row) => fates.get(row.row) ?? row), seats: { taken, capacity } };
}
