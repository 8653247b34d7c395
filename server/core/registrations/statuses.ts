// Every status of a registration, and every move between them with what it sends. Nothing else decides either.
import { sql, type RawBuilder } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { EndReason, RegistrantMailKind, RegistrationRow, WebhookKind } from '../db/schema.ts';

type Status = {
  holdsSeat: boolean;
  /** An address has at most one such registration for an event. */
  claimsAddress: boolean;
  hasEnded: boolean;
  /** What the person gets on asking for their mail again. */
  ownMail?: RegistrantMailKind;
  /** What they get when the event's time or place changes. */
  changeMail?: RegistrantMailKind;
};

/** The database's triggers and partial indexes repeat `holdsSeat` and `claimsAddress`; a test holds them together. */
export const STATUSES: Record<RegistrationStatus, Status> = {
  pending: { holdsSeat: true, claimsAddress: true, hasEnded: false, ownMail: 'confirm', changeMail: 'event_moved' },
  confirmed: {
    holdsSeat: true,
    claimsAddress: true,
    hasEnded: false,
    ownMail: 'confirmed',
    changeMail: 'event_changed',
  },
  waiting: { holdsSeat: false, claimsAddress: true, hasEnded: false, ownMail: 'waitlisted', changeMail: 'event_moved' },
  unverified: { holdsSeat: false, claimsAddress: false, hasEnded: false, ownMail: 'verify' },
  in_review: {
    holdsSeat: false,
    claimsAddress: true,
    hasEnded: false,
    ownMail: 'in_review',
    changeMail: 'event_moved',
  },
  expired: { holdsSeat: false, claimsAddress: false, hasEnded: true },
  cancelled: { holdsSeat: false, claimsAddress: false, hasEnded: true },
};

export type Effects = { mail?: RegistrantMailKind; webhook?: WebhookKind };

const CONFIRMED: Effects = { mail: 'confirmed', webhook: 'registration.confirmed' };

/** How a registration begins. */
export const ARRIVALS = {
  pending: { mail: 'confirm' },
  waiting: { mail: 'waitlisted' },
  unverified: { mail: 'verify' },
} as const satisfies Partial<Record<RegistrationStatus, Effects>>;

/** How one begins for somebody else. An invitation, and a guest's offer of their seat, wait to be accepted. */
export const ARRIVALS_BY_OTHERS = {
  pending: { ...ARRIVALS.pending, to: 'pending' },
  waiting: { ...ARRIVALS.waiting, to: 'waiting' },
  unverified: { ...ARRIVALS.unverified, to: 'unverified' },
  confirmed: { ...CONFIRMED, to: 'confirmed' },
  // At a corrected address nothing is verified yet, so the request is made again by its link.
  in_review: { ...ARRIVALS.unverified, to: 'unverified' },
  invitation: { mail: 'invitation', to: 'unverified' },
  seat_passed: { mail: 'seat_passed', to: 'unverified' },
} as const satisfies Record<string, Effects & { to: RegistrationStatus }>;

/** Which of the two it is, while it waits to be accepted. */
export function offerOf({ status, accept_by, passed_from }: RegistrationRow): 'invitation' | 'seat_passed' | undefined {
  if (status !== 'unverified' || !accept_by) return undefined;
  return passed_from ? 'seat_passed' : 'invitation';
}

export const ownMailOf = (registration: RegistrationRow): RegistrantMailKind | undefined =>
  offerOf(registration) ?? STATUSES[registration.status].ownMail;

export type Move = {
  /** In the order in which a bulk move takes them. */
  from: Partial<Record<RegistrationStatus, Effects>>;
  to: RegistrationStatus;
  endReason?: EndReason;
  /** Times that it sets to now, and times that it clears. */
  stamps?: readonly ('seated_at' | 'confirmed_at' | 'verified_at' | 'stranded_at' | 'approved_at')[];
  clears?: readonly ('seated_at' | 'stranded_at' | 'accept_by')[];
};

const SEAT_GIVEN_UP: Effects = { webhook: 'registration.cancelled' };
const CALLED_OFF: Effects = { mail: 'event_cancelled' };
// The line goes first, so that no seat which is freed is offered to someone about to be removed.
const FROM_UNCONFIRMED = { unverified: {}, waiting: {}, pending: {} };
const ACCEPTED = ['accept_by'] as const;
const LEAVING = {
  unverified: {},
  in_review: {},
  waiting: {},
  pending: SEAT_GIVEN_UP,
  confirmed: { ...SEAT_GIVEN_UP, mail: 'cancel_receipt' },
} as const;

export const MOVES = {
  /** A seat comes free for the front of the line. */
  offer: { from: { waiting: { mail: 'seat_offer' } }, to: 'pending', stamps: ['seated_at'] },
  /** The link of a held seat is opened. */
  confirm: { from: { pending: CONFIRMED }, to: 'confirmed', stamps: ['confirmed_at', 'verified_at'] },
  /** A link that held nothing is opened, and a seat is free. */
  seat: {
    from: { unverified: CONFIRMED },
    to: 'confirmed',
    stamps: ['seated_at', 'confirmed_at', 'verified_at'],
    clears: ACCEPTED,
  },
  /** The same, at a full event with a waiting list. */
  line_up: { from: { unverified: { mail: 'waitlisted' } }, to: 'waiting', stamps: ['verified_at'], clears: ACCEPTED },
  /** The same, at an event with approval. */
  apply: { from: { unverified: { mail: 'in_review' } }, to: 'in_review', stamps: ['verified_at'], clears: ACCEPTED },
  /** The same, from an address that was declined. The page tells them so. */
  refuse: { from: { unverified: {} }, to: 'cancelled', endReason: 'by_registrant' },
  /** Staff approve, and a seat is free or a colleague passes one on. */
  approve: { from: { in_review: CONFIRMED }, to: 'confirmed', stamps: ['seated_at', 'confirmed_at', 'approved_at'] },
  /** Staff approve, at a full event. */
  approve_to_line: { from: { in_review: { mail: 'waitlisted' } }, to: 'waiting', stamps: ['approved_at'] },
  decline: { from: { in_review: { mail: 'declined' } }, to: 'cancelled', endReason: 'by_registrant' },
  /** A guest takes back the offer of their seat. */
  take_back: { from: { unverified: {} }, to: 'expired', endReason: 'hold_lapsed' },
  /** A link could not be sent, while other mail could. */
  drop_hold: { from: { pending: { mail: 'verify' } }, to: 'unverified', clears: ['seated_at'] },
  /** A link could not be sent, and nor could any other mail. The line waits for this person. */
  strand: { from: { pending: { mail: 'verify' } }, to: 'unverified', stamps: ['stranded_at'], clears: ['seated_at'] },
  /** Their link has gone at last, and the seat is still there. */
  hold_again: { from: { unverified: {} }, to: 'pending', stamps: ['seated_at'], clears: ['stranded_at'] },
  /** Time has run out. */
  lapse: { from: { pending: {}, unverified: {}, in_review: {} }, to: 'expired', endReason: 'hold_lapsed' },
  /** The mail server knows no such mailbox. */
  bounce: { from: FROM_UNCONFIRMED, to: 'expired', endReason: 'no_such_mailbox' },
  /** Staff end it. No mail, since such addresses are mostly made up. */
  release: { from: FROM_UNCONFIRMED, to: 'expired', endReason: 'hold_lapsed' },
  /** Another registration of the same address stands for it. */
  supersede: { from: { unverified: {}, waiting: {}, in_review: {} }, to: 'expired', endReason: 'hold_lapsed' },
  /** The person's own cancel link. */
  cancel: { from: LEAVING, to: 'cancelled', endReason: 'by_registrant' },
  /** Staff confirm a hold. No link was opened, so nothing is verified. */
  admit_held: { from: { pending: CONFIRMED }, to: 'confirmed', stamps: ['confirmed_at'] },
  /** Staff seat someone who has no seat, ahead of the line. */
  admit: {
    from: { unverified: CONFIRMED, waiting: CONFIRMED, in_review: CONFIRMED },
    to: 'confirmed',
    clears: ACCEPTED,
    stamps: ['seated_at', 'confirmed_at'],
  },
  /** Staff end it on the person's behalf. `end_reason` keeps to its released values; `ended_by` tells these apart. */
  remove: { from: LEAVING, to: 'cancelled', endReason: 'by_registrant' },
  /** Its seat passes to a colleague. */
  transfer: { from: LEAVING, to: 'cancelled', endReason: 'by_registrant' },
  /** Staff replace it by one at the right address. The wrong one is not mailed. */
  readdress: { from: { ...LEAVING, confirmed: SEAT_GIVEN_UP }, to: 'cancelled', endReason: 'by_registrant' },
  /** The event is cancelled. */
  call_off: {
    from: {
      unverified: CALLED_OFF,
      in_review: CALLED_OFF,
      waiting: CALLED_OFF,
      pending: { ...SEAT_GIVEN_UP, ...CALLED_OFF },
      confirmed: { ...SEAT_GIVEN_UP, ...CALLED_OFF },
    },
    to: 'cancelled',
    endReason: 'event_cancelled',
  },
} as const satisfies Record<string, Move>;
export type MoveName = keyof typeof MOVES;

/** The statuses in which each mail is true. One that waited in a backlog may have been overtaken. */
export const TRUE_WHILE: Record<RegistrantMailKind, readonly RegistrationStatus[]> = {
  confirm: ['pending'],
  seat_offer: ['pending'],
  nudge: ['pending'],
  verify: ['unverified'],
  confirmed: ['confirmed'],
  waitlisted: ['waiting'],
  reminder: ['confirmed'],
  event_changed: ['confirmed'],
  event_moved: ['pending', 'waiting', 'in_review', 'confirmed'],
  event_cancelled: ['cancelled'],
  cancel_receipt: ['cancelled'],
  in_review: ['in_review'],
  declined: ['cancelled'],
  invitation: ['unverified'],
  seat_passed: ['unverified'],
  materials: ['confirmed'],
};

export function statusesWhere(test: (status: Status) => unknown): RegistrationStatus[] {
  return (Object.keys(STATUSES) as RegistrationStatus[]).filter((name) => test(STATUSES[name]));
}

/** Written out, not bound, so that the planner can match a partial index. */
export function statusIn(statuses: readonly RegistrationStatus[]): RawBuilder<boolean> {
  return sql<boolean>`status in (${sql.join(statuses.map((status) => sql.lit(status)))})`;
}

export const UNCONFIRMED = Object.keys(FROM_UNCONFIRMED) as (keyof typeof FROM_UNCONFIRMED)[];
export const CLAIMS_ADDRESS = statusIn(statusesWhere((status) => status.claimsAddress));
export const HOLDS_SEAT = statusIn(statusesWhere((status) => status.holdsSeat));
export const HAS_ENDED = statusIn(statusesWhere((status) => status.hasEnded));
/** In two parts, one for each index by address. */
export const IS_LIVE = sql<boolean>`(${CLAIMS_ADDRESS} or ${statusIn(
  statusesWhere((status) => !status.claimsAddress && !status.hasEnded),
)})`;
