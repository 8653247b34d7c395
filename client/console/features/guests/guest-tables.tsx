import { Link } from '@tanstack/react-router';
import { Check, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { Guest, GuestList } from '#shared/contracts/guests.ts';
import { ADMISSIONS_AT_ONCE } from '#shared/rules/guest-limits.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Checkbox } from '#client/console/ui/field.tsx';
import { Badge } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { nameOf, Time } from '#client/console/ui/words.tsx';
import { AnswerList } from './answers.tsx';
import styles from './guests.module.css';
import { ReviewDialog, type Verdict } from './review-dialog.tsx';
import { GuestState, people } from './words.tsx';

const pathOf = ({ event_slug, id }: Guest): string => `/events/${event_slug}/guests/${id}`;
const keyOf = ({ id }: Guest): string => id;
const linkTo = (guest: Guest): ReactNode => <Link to={pathOf(guest)}>{nameOf(guest)}</Link>;

const WHO: Column<Guest>[] = [
  { heading: 'Name', cell: linkTo },
  { heading: 'Email', cell: (guest) => guest.email },
  { heading: 'Company', cell: (guest) => guest.company },
];

const USUAL: Column<Guest>[] = [
  ...WHO,
  { heading: 'Status', cell: (guest) => <GuestState guest={guest} /> },
  { heading: 'Registered', cell: (guest) => !guest.unaccepted && <Time of={guest.created_at} /> },
];

const INVITED: Column<Guest>[] = [
  ...WHO,
  {
    heading: 'Answer',
    cell: (guest) => (
      <span className="row">
        {!guest.unaccepted && <Badge tone="success">Accepted</Badge>}
        {guest.status !== 'confirmed' && <GuestState guest={guest} />}
      </span>
    ),
  },
  { heading: 'Invited', cell: ({ invited_at }) => invited_at && <Time of={invited_at} dateOnly /> },
  { heading: 'Expires', cell: ({ accept_by }) => accept_by && <Time of={accept_by} /> },
];

export function GuestTable({ rows, invited }: { rows: Guest[]; invited: boolean }): ReactNode {
  return <Table caption="Guests" columns={invited ? INVITED : USUAL} rows={rows} keyOf={keyOf} />;
}

type RequestsProps = {
  slug: string;
  list: GuestList;
  mayDecide: boolean;
  /** In place of no rows. */ empty: ReactNode;
};

/** Those who wait for a decision. What is ticked stays so through a search and from page to page. */
export function Requests({ slug, list: { data, questions, seats }, mayDecide, empty }: RequestsProps): ReactNode {
  const [chosen, setChosen] = useState<Guest[]>([]);
  const [verdict, setVerdict] = useState<Verdict>();
  // The rows of the last filter stay until these have been read.
  const rows = data.filter(({ status }) => status === 'in_review');
  const isChosen = ({ id }: Guest): boolean => chosen.some((each) => each.id === id);
  function choose(guests: Guest[], isTicked: boolean): void {
    const others = chosen.filter(({ id }) => !guests.some((each) => each.id === id));
    setChosen(isTicked ? [...others, ...guests].slice(0, ADMISSIONS_AT_ONCE) : others);
  }

  const name = (guest: Guest): ReactNode => (
    <div className={styles.applicant}>
      {mayDecide && (
        <Checkbox
          label={<span className="visually-hidden">{`Choose ${nameOf(guest)}`}</span>}
          checked={isChosen(guest)}
          onChange={({ target }) => choose([guest], target.checked)}
        />
      )}
      <div>
        {linkTo(guest)}
        <p className="muted">{guest.email}</p>
        {guest.takes_over_seat && <Badge tone="info">For a colleague’s seat</Badge>}
      </div>
    </div>
  );
  const decide = (guest: Guest): ReactNode => (
    <div className={styles.decide}>
      <Button
        aria-label={`Approve ${nameOf(guest)}`}
        onClick={() => setVerdict({ decision: 'approve', guests: [guest] })}
      >
        Approve
      </Button>
      <Button
        aria-label={`Decline ${nameOf(guest)}`}
        variant="quiet"
        onClick={() => setVerdict({ decision: 'decline', guests: [guest] })}
      >
        Decline
      </Button>
    </div>
  );
  const columns: Column<Guest>[] = [
    { heading: 'Name', cell: name },
    { heading: 'Works as', cell: ({ job_title, company }) => [job_title, company].filter(Boolean).join(', ') },
    ...(rows.some(({ answers }) => answers)
      ? [{ heading: 'Answers', cell: (guest: Guest) => <AnswerList guest={guest} questions={questions} /> }]
      : []),
    { heading: 'Asked', cell: (guest) => <Time of={guest.created_at} dateOnly /> },
    ...(mayDecide ? [{ heading: 'Decide', hideHeading: true, cell: decide }] : []),
  ];
  const whom = chosen.length > 0 ? people(chosen.length) : 'those ticked';
  return (
    <>
      {mayDecide && rows.length + chosen.length > 0 && (
        <div className={styles.toolbar}>
          <Checkbox
            label="Choose everyone on this page"
            checked={rows.length > 0 && rows.every(isChosen)}
            onChange={({ target }) => choose(rows, target.checked)}
          />
          <div className="row">
            {chosen.length === ADMISSIONS_AT_ONCE && <span className="muted">That is the most at one time.</span>}
            <Button
              icon={X}
              disabled={chosen.length === 0}
              onClick={() => setVerdict({ decision: 'decline', guests: chosen })}
            >
              {`Decline ${whom}`}
            </Button>
            <Button
              variant="main"
              icon={Check}
              disabled={chosen.length === 0}
              onClick={() => setVerdict({ decision: 'approve', guests: chosen })}
            >
              {`Approve ${whom}`}
            </Button>
          </div>
        </div>
      )}
      {data.length === 0 ? empty : <Table caption="Requests" columns={columns} rows={rows} keyOf={keyOf} />}
      {verdict && (
        <ReviewDialog
          {...verdict}
          slug={slug}
          seats={seats}
          onDone={() => choose(verdict.guests, false)}
          onClose={() => setVerdict(undefined)}
        />
      )}
    </>
  );
}
