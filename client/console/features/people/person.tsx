import type { ReactNode } from 'react';
import type { PersonPage } from '#shared/contracts/people.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam } from '#client/console/ui/address.ts';
import { MailLink, PhoneLink } from '#client/console/ui/contact-links.tsx';
import { Found } from '#client/console/ui/found.tsx';
import { CompanyPanel, PersonHistory } from '#client/console/ui/person-history.tsx';
import { Columns } from '#client/console/ui/record-layout.tsx';
import { Facts, Panel, Screen } from '#client/console/ui/screen.tsx';
import { nameOf } from '#client/console/ui/words.tsx';
import { DETAIL_LABELS, DETAILS } from './details.ts';
import { TheirData } from './their-data.tsx';

function Details({ data, details }: PersonPage): ReactNode {
  const given = DETAILS.map((detail): [string, ReactNode] => {
    const [latest, ...earlier] = details[detail];
    return [
      DETAIL_LABELS[detail],
      latest && (
        <>
          {detail === 'phone' ? <PhoneLink to={latest} /> : latest}
          {earlier.length > 0 && <div className="muted">Earlier: {earlier.join('; ')}</div>}
        </>
      ),
    ];
  });
  return (
    <Panel title="Details">
      <Facts of={{ Email: <MailLink to={data.email} />, ...Object.fromEntries(given) }} />
    </Panel>
  );
}

export function Person(): ReactNode {
  const { may } = useSession();
  const read = useRead<PersonPage>(`/people/${encodeURIComponent(useParam('id'))}`);
  const shown = read.error?.status === 404 ? undefined : read.data?.data;
  return (
    <Screen
      title={shown ? nameOf(shown) : 'Person'}
      about={shown && [shown.job_title, shown.company].filter(Boolean).join(', ')}
      back={{ to: '/people', label: 'People' }}
    >
      <Found read={read}>
        {(person) => (
          <Columns key={person.data.email}>
            <div className="stack">
              <Details {...person} />
              <Panel title="Events and requests">
                <PersonHistory {...person.data} />
              </Panel>
            </div>
            <div className="stack">
              <CompanyPanel company={person.company} />
              {may() && <TheirData person={person} />}
            </div>
          </Columns>
        )}
      </Found>
    </Screen>
  );
}
