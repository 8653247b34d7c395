import type { ReactNode } from 'react';
import type { Review, ReviewRequest } from '#shared/contracts/admission.ts';
import type { Guest, Seats } from '#shared/contracts/guests.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, nameOf } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';
import { people } from './words.tsx';

const MOST_NAMED = 5;

export type Verdict = { decision: ReviewRequest['decision']; guests: Guest[] };
type Props = Verdict & { slug: string; seats: Seats; onDone?: () => void; onClose: () => void };

function outcomeSaid({ seated, waiting, declined, unchanged }: Review): string {
  const parts = [
    seated > 0 && `${people(seated)} got a seat.`,
    waiting > 0 && `${people(waiting)} got a place on the waiting list.`,
    declined > 0 && `Declined ${people(declined)}.`,
    unchanged > 0 && `${counted(unchanged, 'request')} no longer needed a decision.`,
  ];
  return parts.filter(Boolean).join(' ');
}

function namesOf(guests: Guest[]): string {
  const more = guests.length - MOST_NAMED;
  const names = guests.slice(0, MOST_NAMED).map(nameOf);
  return new Intl.ListFormat('en-GB').format(more > 0 ? [...names, `${more} more`] : names);
}

export function ReviewDialog({ slug, seats, decision, guests, onDone, onClose }: Props): ReactNode {
  const review = useChange(() =>
    call<Review>('POST', `/events/${slug}/review`, { body: { decision, ids: guests.map(({ id }) => id) } }),
  );
  const isApproval = decision === 'approve';
  const free = seats.capacity === null ? Infinity : Math.max(0, seats.capacity - seats.taken);
  const inLine = guests.filter(({ takes_over_seat }) => !takes_over_seat).length - free;

  function onSuccess(done: Review): void {
    onClose();
    onDone?.();
    toast(outcomeSaid(done));
  }
  return (
    <Dialog
      title={`${isApproval ? 'Approve' : 'Decline'} ${counted(guests.length, 'request')}`}
      onClose={onClose}
      error={review.error?.message}
      submit={{
        label: `${isApproval ? 'Approve' : 'Decline'} and mail ${people(guests.length)}`,
        danger: !isApproval,
        busy: review.isPending,
        onSubmit: () => review.mutate(undefined, { onSuccess }),
      }}
    >
      <p className={styles.typed}>
        <b>{namesOf(guests)}</b>
      </p>
      <p>
        {isApproval
          ? 'Each who gets a seat is confirmed, and is mailed the venue or the link to join.'
          : 'Each is told that there is no seat for them, with no reason given. They cannot apply again.'}
      </p>
      {isApproval && inLine > 0 && (
        <Notice tone="warning">
          {`${free === 0 ? 'The event is full' : `There is room for only ${free} more`}, so ${people(inLine)} will get a place on the waiting list and no seat.`}
          {free > 0 && ' The seats go to those who asked first.'}
        </Notice>
      )}
    </Dialog>
  );
}
