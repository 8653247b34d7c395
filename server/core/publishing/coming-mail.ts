// The letters that a change to an event sends, written by the code that writes the real ones.
import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { ShownLetter, ShownMail } from '#shared/contracts/operator-content.ts';
import { DEFAULT_LANGUAGE } from '#shared/language.ts';
import type { Core } from '../core.ts';
import type { EventRow, Particulars, RegistrantMailKind, RegistrationRow } from '../db/schema.ts';
import { particularsOf } from '../events/notices.ts';
import { assumedEndOf, holdOf } from '../events/options.ts';
import { registrantMail } from '../mail/registrant-letters.ts';
import { STATUSES, statusIn } from '../registrations/statuses.ts';
import { IS_PLACEHOLDER } from '../samples/placeholders.ts';

export type Moved = { before: EventRow; after: EventRow };
export const NO_MAIL: ShownMail = { people: 0, letters: [] };

type Mailing = Pick<ShownLetter, 'readers' | 'count'> & {
  kind: RegistrantMailKind;
  /** How its readers stand when it is written. */
  reader: Partial<RegistrationRow>;
  before?: Particulars;
};

async function countGuests({ db }: Core, event: EventRow, which: RawBuilder<boolean>): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from registrations where event_id = ${event.id} and ${which} and not ${IS_PLACEHOLDER}
  `.execute(db);
  return rows[0]?.count ?? 0;
}

async function write(core: Core, event: EventRow, mailings: Mailing[]): Promise<ShownLetter[]> {
  const { db, site, appSecret, settings } = core;
  const guests = db.selectFrom('registrations').selectAll().where('event_id', '=', event.id);
  const anyone = await guests.orderBy('position').limit(1).executeTakeFirst();
  if (!anyone) return [];
  return mailings.flatMap(({ readers, count, kind, reader, before = null }) => {
    const standIn = {
      fullname: '[their name]',
      language: DEFAULT_LANGUAGE,
      confirmed_at: null,
      verified_at: null,
      hold_ends_at: null,
      approved_at: null,
      invited_at: null,
    };
    const registration = { ...anyone, ...standIn, ...reader };
    const occasion = { registration, event, timesLeft: 0, before, site, appSecret, now: Date.now() };
    const letter = registrantMail(kind, {
      ...occasion,
      holdDuration: holdOf(event, settings.CONFIRMATION_TTL),
    })?.letter;
    if (!letter || count === 0) return [];
    const { subject, heading, paragraphs, action, details, wayOut, footnote } = letter;
    // No link leaves here, since a guest's would work.
    return {
      readers,
      count,
      subject,
      heading,
      paragraphs,
      button: action?.label ?? null,
      details: details.map(({ label, value }) => ({ label, value })),
      closing: [...(wayOut ? [`${wayOut.lead} ${wayOut.label}.`] : []), footnote],
    };
  });
}

/** At an approval event, a new venue is news only to those who may know it. */
export function hearsOfChange({ before, after }: Moved, statuses: RegistrationStatus[]): RawBuilder<boolean> {
  const [was, is] = [particularsOf(before), particularsOf(after)];
  const isPublicNews = (['event_type', 'event_date', 'end_date'] as const).some((field) => was[field] !== is[field]);
  if (isPublicNews || !after.approval) return statusIn(statuses);
  return sql`(${statusIn(statuses)} and coalesce(approved_at, confirmed_at) is not null)`;
}

const sendsMaterials = (event: EventRow): boolean =>
  event.materials.length > 0 && event.published && !event.cancelled_at && assumedEndOf(event).getTime() <= Date.now();

/** Those whom the worker will mail the materials because of this change, if it makes it do so. */
export function getsMaterials({ before, after }: Moved): RawBuilder<boolean> | undefined {
  if (sendsMaterials(before) || !sendsMaterials(after)) return undefined;
  return sql`(status = 'confirmed' and thanked_at is null and (confirmed_at <= ${assumedEndOf(after)} or attended_at is not null))`;
}

export async function mailOfChange(
  core: Core,
  moved: Moved,
  told: RegistrationStatus[],
  { offered, thanked }: { offered: number; thanked: number },
): Promise<ShownMail> {
  const { before, after } = moved;
  const mailings: Mailing[] = [];
  for (const status of ['confirmed', 'pending', 'waiting', 'in_review'] as const) {
    const kind = STATUSES[status].changeMail;
    if (!kind || !told.includes(status)) continue;
    const nowIf = (is: boolean): Date | null => (is ? new Date() : null);
    const reader = {
      status,
      confirmed_at: nowIf(status === 'confirmed'),
      approved_at: nowIf(after.approval && status !== 'in_review'),
    };
    const count = await countGuests(core, after, hearsOfChange(moved, [status]));
    mailings.push({ readers: status, count, kind, reader, before: particularsOf(before) });
  }
  mailings.push({
    readers: 'offered',
    count: offered,
    kind: 'seat_offer',
    reader: { status: 'pending', approved_at: new Date() },
  });
  mailings.push({
    readers: 'guests',
    count: thanked,
    kind: 'materials',
    reader: { status: 'confirmed', confirmed_at: new Date() },
  });
  const letters = await write(core, after, mailings);
  // Those who are offered a seat come from the line, and are counted once.
  const toldTheLine = letters.some(({ readers }) => readers === 'waiting');
  const counted = letters.filter(({ readers }) => !(toldTheLine && readers === 'offered'));
  return { people: counted.reduce((sum, { count }) => sum + count, 0), letters };
}

export async function mailOfCancelling(core: Core, event: EventRow, told: RawBuilder<boolean>): Promise<ShownMail> {
  const count = await countGuests(core, event, told);
  const reader = { status: 'cancelled', verified_at: new Date() } as const;
  const letters = await write(core, event, [{ readers: 'everyone', count, kind: 'event_cancelled', reader }]);
  return { people: count, letters };
}
