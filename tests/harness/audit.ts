import type { Stack } from './stack.ts';
import { waitUntil } from './wait.ts';

const MAIL_PATIENCE = 100_000;

export type Audit = {
  successes: number;
  rows: number;
  seats: number | null;
  mailed: number;
  /** Copies of a mail that was already delivered. */
  repeats: number;
  /** Empty when the promise was kept. */
  problems: string[];
};

type EventCount = { max_participants: number | null; seats_taken: number };

function messageIdsByRecipient(stack: Stack): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const { recipients, raw } of stack.smtp.deliveries) {
    const id = /^Message-ID:\s*(\S+)/im.exec(raw.toString('latin1'))?.[1] ?? '';
    for (const recipient of recipients) found.set(recipient, [...(found.get(recipient) ?? []), id]);
  }
  return found;
}

export function waitForMail(stack: Stack): Promise<unknown> {
  const unsent = `select from outbox where status = 'pending' and channel = 'mail' limit 1`;
  return waitUntil('the mail to go', async () => (await stack.query(unsent)).length === 0, MAIL_PATIENCE);
}

/**
 * Compares what visitors were told with the database and the mail server, once the mail has had time to go.
 * `unreachable` are those among `seated` whose mailbox does not exist, and who should have lost their seat for it.
 */
export async function auditEvent(
  stack: Stack,
  eventId: number,
  seated: string[],
  unreachable: string[] = [],
): Promise<Audit> {
  // Mail that never goes is reported below.
  await waitForMail(stack).catch(() => undefined);
  const [event] = await stack.query<EventCount>('select max_participants, seats_taken from events where id = $1', [
    eventId,
  ]);
  const rows = await stack.query<{ email: string; holds: boolean }>(
    `select email, status in ('pending', 'confirmed') as holds from registrations where event_id = $1`,
    [eventId],
  );
  const seats = event?.max_participants ?? null;
  const told = new Set(seated);
  const stored = new Set(rows.map((row) => row.email));
  const holders = rows.filter((row) => row.holds).length;
  const mails = messageIdsByRecipient(stack);
  const copies = seated.filter((email) => !unreachable.includes(email)).map((email) => mails.get(email) ?? []);

  const faults = {
    'successes with no row': seated.filter((email) => !stored.has(email)).length,
    'rows that nobody was told of': rows.filter((row) => !told.has(row.email)).length,
    'second rows for one address': rows.length - stored.size,
    'seats beyond capacity': holders - (seats ?? Infinity),
    'seats by which the count is wrong': Math.abs(holders - (event?.seats_taken ?? 0)),
    'seats wrongly kept or freed': rows.filter((row) => row.holds === unreachable.includes(row.email)).length,
    'successes with no mail': copies.filter((ids) => ids.length === 0).length,
    'repeats under another Message-ID': copies.filter((ids) => new Set(ids).size > 1).length,
  };
  return {
    successes: seated.length,
    rows: rows.length,
    seats,
    mailed: copies.filter((ids) => ids.length > 0).length,
    repeats: copies.reduce((sum, ids) => sum + Math.max(0, ids.length - 1), 0),
    problems: Object.entries(faults).flatMap(([fault, count]) => (count > 0 ? [`${count} ${fault}`] : [])),
  };
}
