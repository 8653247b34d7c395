import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { CompanySummary, Person } from '#shared/contracts/people.ts';
import { ButtonLink } from './button.tsx';
import { companyPath, companySentence, LEAD_STATES, requestWords } from './lead-words.ts';
import { Line, Lines } from './record-layout.tsx';
import { Panel } from './screen.tsx';
import { standingOf, State, Time } from './words.tsx';

/** Every event and request, the newest first. */
export function PersonHistory({ registrations, leads }: Pick<Person, 'registrations' | 'leads'>): ReactNode {
  const records = [...registrations, ...leads].toSorted((a, b) => b.created_at.localeCompare(a.created_at));
  return (
    <Lines>
      {records.map((record) =>
        'kind' in record ? (
          <Line
            key={record.id}
            title={<Link to={`/leads/${record.id}`}>{requestWords(record)}</Link>}
            about={
              <>
                Sent <Time of={record.created_at} dateOnly />
              </>
            }
            aside={<State of={LEAD_STATES[record.state]} />}
          />
        ) : (
          <Line
            key={record.id}
            title={<Link to={`/events/${record.event_slug}/guests/${record.id}`}>{record.event_title}</Link>}
            about={
              <>
                {record.unaccepted ? 'Invited' : 'Registered'} <Time of={record.created_at} dateOnly />, for{' '}
                <Time of={record.event_date} dateOnly />
              </>
            }
            aside={<State of={standingOf(record)} />}
          />
        ),
      )}
    </Lines>
  );
}

export function CompanyPanel({ company }: { company: CompanySummary | null }): ReactNode {
  const open = company && <ButtonLink to={companyPath(company.domain)}>Open the company</ButtonLink>;
  return (
    <Panel title="Their company" actions={open}>
      {company ? (
        <p>{companySentence(company)}</p>
      ) : (
        <p className="muted">They gave a free mailbox, so their colleagues cannot be told by their address.</p>
      )}
    </Panel>
  );
}
