import type { ReactNode } from 'react';
import type { FollowedLead } from '#shared/contracts/leads.ts';
import type { PersonPage } from '#shared/contracts/people.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useParam } from '#client/console/ui/address.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { MailLink, PhoneLink } from '#client/console/ui/contact-links.tsx';
import { Found } from '#client/console/ui/found.tsx';
import { LEAD_STATES, requestWords } from '#client/console/ui/lead-words.ts';
import { CompanyPanel, PersonHistory } from '#client/console/ui/person-history.tsx';
import { Columns } from '#client/console/ui/record-layout.tsx';
import { Facts, Panel, Screen } from '#client/console/ui/screen.tsx';
import { State, Time } from '#client/console/ui/words.tsx';
import { FollowUp } from './follow-up.tsx';
import styles from './leads.module.css';
import { Notes } from './notes.tsx';

function Request({ lead }: { lead: FollowedLead }): ReactNode {
  return (
    <Panel title={requestWords(lead)}>
      {lead.message && <p className={styles.message}>{lead.message}</p>}
      <Facts
        of={{
          Email: <MailLink to={lead.email} />,
          Phone: lead.phone && <PhoneLink to={lead.phone} />,
          Company: lead.company,
          'Job title': lead.job_title,
          'Marketing mail': lead.consented_at ? (
            <>
              Agreed <Time of={lead.consented_at} dateOnly />
            </>
          ) : (
            'Not agreed'
          ),
          Source: [lead.utm_source, lead.utm_medium].filter(Boolean).join(', '),
          Campaign: [lead.utm_campaign, lead.utm_content, lead.utm_term].filter(Boolean).join(', '),
          'Came from': lead.referrer_host,
        }}
      />
    </Panel>
  );
}

function WhatElse({ leadId }: { leadId: string }): ReactNode {
  const person = useRead<PersonPage>(`/people/${leadId}`);
  return (
    <Found read={person}>
      {({ data: { registrations, leads }, company }) => (
        <>
          <Panel title="What else they did" actions={<ButtonLink to={`/people/${leadId}`}>Open the person</ButtonLink>}>
            {registrations.length + leads.length > 1 ? (
              <PersonHistory registrations={registrations} leads={leads.filter(({ id }) => id !== leadId)} />
            ) : (
              <p className="muted">No event and no other request.</p>
            )}
          </Panel>
          <CompanyPanel company={company} />
        </>
      )}
    </Found>
  );
}

export function Lead(): ReactNode {
  const read = useRead<{ data: FollowedLead }>(`/leads/${encodeURIComponent(useParam('id'))}`);
  const shown = read.error?.status === 404 ? undefined : read.data?.data;
  return (
    <Screen
      title={shown?.full_name ?? 'Lead'}
      back={{ to: '/leads', label: 'Leads' }}
      about={
        shown && (
          <span className="row">
            <State of={LEAD_STATES[shown.state]} />
            <Time of={shown.created_at} />
          </span>
        )
      }
    >
      <Found read={read}>
        {({ data: lead }) => (
          <Columns key={lead.id}>
            <div className="stack">
              <Request lead={lead} />
              <Notes lead={lead} />
            </div>
            <div className="stack">
              <FollowUp lead={lead} />
              <WhatElse leadId={lead.id} />
            </div>
          </Columns>
        )}
      </Found>
    </Screen>
  );
}
