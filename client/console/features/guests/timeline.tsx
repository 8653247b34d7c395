import { Link } from '@tanstack/react-router';
import { Mail, Pencil, User, UserCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import type { FieldChange, Guest, StaffChange, TimelineEntry } from '#shared/contracts/guests.ts';
import { Badge, type Tone } from '#client/console/ui/states.tsx';
import { GUEST_STATES, standingOf, Time } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';
import { FIELD_NAMES } from './words.tsx';

type Entry<Type> = Extract<TimelineEntry, { type: Type }>;
type Words = Partial<Record<string, string>>;

/** With the words that lead to the other registration, if there is one. */
const CHANGES: Record<StaffChange, [what: string, lead?: string]> = {
  approved: ['Approved'],
  declined: ['Declined'],
  invited: ['Invited'],
  own_edit: ['Changed their own details'],
  own_offer: ['Offered their seat', 'to'],
  own_transfer: ['Passed their seat on', 'to'],
  own_receipt: ['Took over a seat', 'from'],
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

const ENDINGS: Words = {
  hold_lapsed: 'Ended without being confirmed',
  no_such_mailbox: 'Ended, because there is no such mailbox',
  by_registrant: 'Cancelled by their link',
  event_cancelled: 'Cancelled with the event',
};

function ownSaid(what: Entry<'own'>['what'], guest: Guest, wasVerified: boolean): string | undefined {
  const accepted = guest.invited_at
    ? 'Accepted the invitation'
    : guest.takes_over_seat && 'Accepted a colleague’s seat';
  switch (what) {
    case 'registered':
      return guest.invited_at ? 'Invited' : guest.takes_over_seat ? 'Offered a seat by a colleague' : 'Registered';
    case 'offered':
      return 'A seat came free for them';
    case 'verified':
      return accepted || 'Verified their address';
    case 'confirmed':
      return (!wasVerified && accepted) || 'Confirmed by their link';
    case 'ended':
      return (guest.unaccepted || guest.ended_by === 'refuse') && guest.end_reason !== 'event_cancelled'
        ? standingOf(guest)[0]
        : ENDINGS[guest.end_reason ?? ''];
  }
}

const ATTENDANCE: Record<Entry<'attendance'>['what'], string> = {
  door: 'Checked in at the door',
  link: 'Joined online by their link',
  import: 'Attended, says an imported list',
  staff: 'Marked as having attended',
  undone: 'Attendance undone',
  certified: 'Certificate issued',
  withdrawn: 'Certificate withdrawn',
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
  in_review: 'We have your request',
  declined: 'We cannot offer you a seat',
  invitation: 'You are invited',
  seat_passed: 'A colleague offers you their seat',
  materials: 'Thank you, with the materials',
  certificate: 'Your certificate',
};
const MAIL_STATES: Record<Entry<'mail'>['state'], [string, Tone]> = {
  queued: ['On its way', 'info'],
  failing: ['Failing, and being retried', 'warning'],
  sent: ['Sent', 'success'],
  skipped: ['No longer needed', 'neutral'],
  opted_out: ['Not sent: they opted out', 'neutral'],
  failed: ['Could not be sent', 'error'],
};

function changeSaid({ field, from, to }: FieldChange, { answer_labels = {}, consents = [] }: Guest): string {
  const key = /^answers\.(.+)/.exec(field)?.[1];
  const consent = consents.find((each) => each.key === key);
  if (consent) return `${to === 'given' ? 'Agreed to' : 'Withdrew their consent to'} “${consent.wording}”`;
  const name = key ? (Object.hasOwn(answer_labels, key) ? answer_labels[key] : key) : (FIELD_NAMES[field] ?? field);
  const status = (value: string | null): string | undefined =>
    Object.entries(GUEST_STATES).find(([each]) => field === 'status' && each === value)?.[1][0];
  const said = (value: string | null): string => (value ? `“${status(value) ?? value}”` : 'nothing');
  return `${name}: from ${said(from)} to ${said(to)}`;
}

type HappeningProps = { entry: TimelineEntry; guest: Guest; wasVerified: boolean };

function Happening({ entry, guest, wasVerified }: HappeningProps): ReactNode {
  if (entry.type === 'own') return <b>{ownSaid(entry.what, guest, wasVerified)}</b>;
  if (entry.type === 'attendance') return <b>{ATTENDANCE[entry.what]}</b>;
  if (entry.type === 'mail') {
    const [state, tone] = MAIL_STATES[entry.state];
    return (
      <>
        <div className="row">
          <span>{entry.subject ? `Message: ${entry.subject}` : `Mail: ${MAILS[entry.kind] ?? 'A message'}`}</span>
          <Badge tone={tone}>{state}</Badge>
        </div>
        {entry.cause && <p>{entry.cause}</p>}
      </>
    );
  }
  const [what, lead] = CHANGES[entry.what];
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
        <p key={change.field}>{changeSaid(change, guest)}</p>
      ))}
    </>
  );
}

const isByGuest = (entry: TimelineEntry): boolean => entry.type === 'staff' && entry.what.startsWith('own_');

const ICONS = { own: User, staff: Pencil, mail: Mail, attendance: UserCheck };

export function Timeline({ entries, guest }: { entries: TimelineEntry[]; guest: Guest }): ReactNode {
  const numbered = entries.map((entry, number) => ({ entry, number }));
  const wasVerified = entries.some((entry) => entry.type === 'own' && entry.what === 'verified');
  return (
    <ol className={styles.timeline}>
      {numbered.toReversed().map(({ entry, number }) => (
        <li key={number}>
          <Icon of={ICONS[isByGuest(entry) ? 'own' : entry.type]} size={16} />
          <div>
            <Happening entry={entry} guest={guest} wasVerified={wasVerified} />
            <p className="muted">
              <Time of={entry.at} />
              {entry.type === 'attendance' && entry.by && `, by ${entry.by}`}
              {entry.type === 'staff' && !isByGuest(entry) && `, by ${entry.by ?? 'the site’s operator'}`}
            </p>
          </div>
        </li>
      ))}
    </ol>
  );
}
