// How the console says times, counts and states.
import type { ReactNode } from 'react';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { ListedEvent } from '#shared/contracts/operator-content.ts';
import type { Unaccepted } from '#shared/contracts/records.ts';
import { showDate } from '#shared/rules/shown-dates.ts';
import { useSession } from '../api/session.ts';
import { Badge, type Tone } from './states.tsx';

/** "1 guest", "1,200 guests". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

/** In the site's zone. */
export function Time({ of, dateOnly }: { of: string; dateOnly?: boolean }): ReactNode {
  const { day, month, date, whole } = showDate(of, useSession().site.time_zone);
  const short = `${Number(day)} ${month} ${date.slice(-4)}`;
  return <time dateTime={of}>{dateOnly ? short : whole.replace(date, short)}</time>;
}

type Said = [words: string, tone: Tone];

export const GUEST_STATES: Record<RegistrationStatus, Said> = {
  confirmed: ['Confirmed', 'success'],
  pending: ['Waiting for their click', 'warning'],
  waiting: ['On the waiting list', 'info'],
  unverified: ['No seat until they click', 'neutral'],
  in_review: ['Waiting for your decision', 'warning'],
  expired: ['Never confirmed', 'neutral'],
  cancelled: ['Cancelled', 'neutral'],
};

const ENDINGS: Partial<Record<string, string>> = {
  remove: 'Removed',
  decline: 'Declined',
  refuse: 'Declined before',
  transfer: 'Seat passed on',
  readdress: 'Address corrected',
  release: 'Released',
  bounce: 'No such mailbox',
};

/** By the move that ended it. */
const UNACCEPTED_ENDINGS: Record<NonNullable<Unaccepted>, Partial<Record<string, string>>> = {
  invitation: {
    cancel: 'Turned the invitation down',
    remove: 'Invitation withdrawn',
    lapse: 'Invitation expired',
    supersede: 'Registered separately',
  },
  seat: {
    cancel: 'Turned the seat down',
    remove: 'Offer withdrawn',
    take_back: 'Offer taken back',
    lapse: 'Offer ended',
  },
};

type Standing = { status: RegistrationStatus; ended_by: string | null; unaccepted: Unaccepted };

export function standingOf({
  status,
  ended_by,
  unaccepted,
  attended_at,
}: Standing & { attended_at?: string | null | undefined }): Said {
  if (attended_at && status === 'confirmed') return ['Attended', 'accent'];
  if (unaccepted && status === 'unverified')
    return [unaccepted === 'invitation' ? 'Invited, no answer yet' : 'Offered a colleague’s seat', 'info'];
  const ending = (unaccepted && UNACCEPTED_ENDINGS[unaccepted][ended_by ?? '']) ?? ENDINGS[ended_by ?? ''];
  return ending ? [ending, 'neutral'] : GUEST_STATES[status];
}

/** Someone who was invited by their address alone has no name yet. */
export const nameOf = ({ full_name, email }: { full_name: string; email: string }): string => full_name || email;

export const EVENT_STATES: Record<ListedEvent['state'], Said> = {
  open: ['Taking registrations', 'success'],
  full: ['Full', 'info'],
  closed: ['Registration closed', 'neutral'],
  past: ['Over', 'neutral'],
  cancelled: ['Cancelled', 'error'],
  unpublished: ['Taken down', 'neutral'],
  scheduled: ['Scheduled', 'info'],
  draft: ['Draft', 'warning'],
};

export function State({ of: [words, tone] }: { of: Said }): ReactNode {
  return <Badge tone={tone}>{words}</Badge>;
}
