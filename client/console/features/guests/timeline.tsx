import { Link } from '@tanstack/react-router';
import { Mail, Pencil, User } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import type { FieldChange, Guest, StaffChange, TimelineEntry } from '#shared/contracts/guests.ts';
import { Badge, type Tone } from '#client/console/ui/states.tsx';
import { GUEST_STATES, Time } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';
import { FIELD_NAMES } from './words.tsx';

type Entry<Type> = Extract<TimelineEntry, { type: Type }>;
type Words = Partial<Record<string, string>>;

/** With the words that lead to the other registration, if there is one. */
const BY_STAFF: Record<StaffChange, [what: string, lead?: string]> = {
  approved: ['Approved'],
  declined: ['Declined'],
  invited: ['Invited'],
  own_edit: ['Changed their own details'],
  own_offer: ['Offered their seat to a colleague'],
  own_transfer: ['Passed their seat to a colleague'],
  own_receipt: ['Took over a colleague’s seat'],
  added: ['Added as confirmed'],
  imported: ['Imported from a file'],
  edited: ['Details corrected'],
  admitted: ['Confirmed by staff'],
  removed: ['Removed from the event'],
  released: ['Released with other unconfirmed holds'],
  resent: ['Mail sent again'],
  transferred: ['Seat passed on', 'to'],
  received: ['Took over a seat', 'from'],
  readdressed: ['Address corrected', 'to'],
  continued: ['Address corrected', 'from'],
};

const OWN = { registered: 'Registered', offered: 'A seat came free for them', confirmed: 'Confirmed by their link' };
const ENDINGS: Words = {
  hold_lapsed: 'Ended without being confirmed',
  no_such_mailbox: 'Ended, because there is no such mailbox',
  by_registrant: 'Cancelled by their link',
  event_cancelled: 'Cancelled with the event',
};

const MAILS: Words = {
  confirm: 'Confirm your registration',
  verify: 'Confirm your registration',
  seat_offer: 'A seat is free',
  nudge: 'Your seat is not confirmed yet',
  confirmed: 'You are confirmed',
  waitlisted: 'You are on the waiting list',
  reminder: 'Reminder',
  event_changed: 'The details have changed',
  event_moved: 'The details have changed',
  event_cancelled: 'This event is cancelled',
  cancel_receipt: 'Your registration is cancelled',
};
const MAIL_STATES: Record<Entry<'mail'>['state'], [string, Tone]> = {
  queued: ['On its way', 'info'],
  failing: ['Failing, and being retried', 'warning'],
  sent: ['Sent', 'success'],
  skipped: ['No longer needed', 'neutral'],
  failed: ['Could not be sent', 'error'],
};

function changeSaid({ field, from, to }: FieldChange): string {
  const status = (value: string | null): string | undefined =>
    Object.entries(GUEST_STATES).find(([name]) => field === 'status' && name === value)?.[1][0];
  const said = (value: string | null): string => (value ? `“${status(value) ?? value}”` : 'nothing');
  return `${FIELD_NAMES[field] ?? field}: from ${said(from)} to ${said(to)}`;
}

function Happening({ entry, guest }: { entry: TimelineEntry; guest: Guest }): ReactNode {
  if (entry.type === 'own') return <b>{entry.what === 'ended' ? ENDINGS[guest.end_reason ?? ''] : OWN[entry.what]}</b>;
  if (entry.type === 'mail') {
    const [state, tone] = MAIL_STATES[entry.state];
    return (
      <>
        <div className="row">
          <span>{`Mail: ${MAILS[entry.kind] ?? 'A message'}`}</span>
          <Badge tone={tone}>{state}</Badge>
        </div>
        {entry.cause && <p>{entry.cause}</p>}
      </>
    );
  }
  const [what, lead] = BY_STAFF[entry.what];
  const otherPath: string = `/events/${guest.event_slug}/guests/${entry.other?.id}`;
  return (
    <>
      <b>{what}</b>
      {entry.other && (
        <>
          {` ${lead} `}
          <Link to={otherPath}>{entry.other.email}</Link>
        </>
      )}
      {entry.changes.map((change) => (
        <p key={change.field}>{changeSaid(change)}</p>
      ))}
    </>
  );
}

const ICONS = { own: User, staff: Pencil, mail: Mail };

export function Timeline({ entries, guest }: { entries: TimelineEntry[]; guest: Guest }): ReactNode {
  const numbered = entries.map((entry, number) => ({ entry, number }));
  return (
    <ol className={styles.timeline}>
      {numbered.toReversed().map(({ entry, number }) => (
        <li key={number}>
          <Icon of={ICONS[entry.type]} size={16} />
          <div>
            <Happening entry={entry} guest={guest} />
            <p className="muted">
              <Time of={entry.at} />
              {entry.type === 'staff' && `, by ${entry.by ?? 'the site’s operator'}`}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
