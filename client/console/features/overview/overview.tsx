import { Link } from '@tanstack/react-router';
import { Inbox } from 'lucide';
import type { ReactNode } from 'react';
import type { ListedLead } from '#shared/contracts/leads.ts';
import type { FirstStep, Overview as Parts, Trouble } from '#shared/contracts/results.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { requestWords } from '#client/console/ui/lead-words.ts';
import { Columns, Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel, Screen } from '#client/console/ui/screen.tsx';
import { Badge, Empty, Loaded, Notice } from '#client/console/ui/states.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import { NextEvents } from './next-events.tsx';

const REFRESH = 5000;

const STEPS: Record<FirstStep, { title: string; about: string; to: string; action: string }> = {
  publish_event: {
    title: 'Publish your first event',
    about: 'It gets a page on the site, where people can register.',
    to: '/events',
    action: 'Go to events',
  },
  publish_article: {
    title: 'Write your first article',
    about: 'Type it, paste it, or bring a Word file.',
    to: '/news',
    action: 'Go to news',
  },
  add_staff: {
    title: 'Add your colleagues',
    about: 'Marketing runs events and news, and sales follows up leads.',
    to: '/admin',
    action: 'Go to staff',
  },
};

function FirstSteps({ steps }: { steps: FirstStep[] }): ReactNode {
  return (
    <Panel title="First steps">
      <Lines>
        {steps.map((step, index) => {
          const { title, about, to, action } = STEPS[step];
          return (
            <Line
              key={step}
              title={<strong>{title}</strong>}
              about={about}
              aside={
                <ButtonLink to={to} variant={index === 0 ? 'main' : 'plain'}>
                  {action}
                </ButtonLink>
              }
            />
          );
        })}
      </Lines>
    </Panel>
  );
}

function Failing({ of, one, many }: { of: Trouble | undefined; one: string; many: string }): ReactNode {
  const isAdmin = useSession().may();
  if (!of || of.failed + of.retrying === 0) return null;
  return (
    <Notice tone="warning" action={isAdmin && <ButtonLink to="/admin/deliveries">See the deliveries</ButtonLink>}>
      {of.retrying > 0 && `${counted(of.retrying, one, many)} could not be sent yet, and will be tried again. `}
      {of.failed > 0 && `${counted(of.failed, one, many)} failed in the last 7 days. `}
      {!isAdmin && 'An admin can see why, and send again.'}
    </Notice>
  );
}

function Reviews({ of = [] }: { of: Parts['reviews'] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <Panel title="Waiting for your decision">
      <Lines>
        {of.map(({ slug, title, count }) => {
          const to: string = `/events/${slug}/guests`;
          return (
            <Line
              key={slug}
              title={
                <Link to={to} search={{ status: 'in_review' }}>
                  {title}
                </Link>
              }
              aside={<Badge tone="warning">{counted(count, 'request')}</Badge>}
            />
          );
        })}
      </Lines>
    </Panel>
  );
}

function NewLeads({ total, data }: { total: number; data: ListedLead[] }): ReactNode {
  return (
    <Panel title="New leads">
      {data.length === 0 ? (
        <Empty icon={Inbox} title="No lead is waiting">
          A demo request or partner application shows here until someone marks it as contacted.
        </Empty>
      ) : (
        <>
          <Lines>
            {data.map((lead) => (
              <Line
                key={lead.id}
                title={
                  <Link to={`/leads/${lead.id}`}>
                    {lead.full_name}, {lead.company}
                  </Link>
                }
                about={requestWords(lead)}
                aside={
                  <span className="muted">
                    <Time of={lead.created_at} dateOnly />
                  </span>
                }
              />
            ))}
          </Lines>
          <Link to="/leads" search={{ state: 'new' }}>
            {total === 1 ? 'Open the list' : `Open all ${counted(total, 'new lead')}`}
          </Link>
        </>
      )}
    </Panel>
  );
}

function Attention({ events, reviews, new_leads, mail, webhooks, first_steps }: Parts): ReactNode {
  // A site that holds events and no news is not unfinished.
  const isStarting = first_steps.includes('publish_event');
  return (
    <>
      <Failing of={mail} one="mail" many="mails" />
      <Failing of={webhooks} one="notice to a connected system" many="notices to a connected system" />
      <Reviews of={reviews} />
      {isStarting && <FirstSteps steps={first_steps} />}
      <Columns>
        {events && <NextEvents {...events} />}
        {new_leads && <NewLeads {...new_leads} />}
      </Columns>
    </>
  );
}

export function Overview(): ReactNode {
  const read = useRead<Parts>('/overview', { every: REFRESH });
  return (
    <Screen title="Overview" about="What needs attention now, kept up to date.">
      <Loaded read={read}>{(parts) => <Attention {...parts} />}</Loaded>
    </Screen>
  );
}
