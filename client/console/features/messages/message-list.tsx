import { Link, useNavigate } from '@tanstack/react-router';
import { Mail, PenLine } from 'lucide';
import type { ReactNode } from 'react';
import { useRead } from '#client/console/api/queries.ts';
import { useParam } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { Empty, Loaded, Notice } from '#client/console/ui/states.tsx';
import { Table, type Column } from '#client/console/ui/table.tsx';
import { State, Time } from '#client/console/ui/words.tsx';
import type { ListedMessage } from '#shared/contracts/guest-messages.ts';
import { keptDrafts } from './kept-drafts.ts';
import { AUDIENCE_WORDS, MESSAGE_STATES, subjectOf } from './words.ts';

const READ_EVERY = 5000;

function progressSaid({ progress: { sent, waiting, failed, skipped, opted_out } }: ListedMessage): string {
  const counts = Object.entries({ sent, waiting, failed, skipped, 'opted out': opted_out }).filter(
    ([, count]) => count > 0,
  );
  return counts.map(([words, count]) => `${count.toLocaleString('en')} ${words}`).join(', ') || 'None yet';
}

const pathOf = ({ event_slug, id }: ListedMessage): string => `/events/${event_slug}/messages/${id}`;

const COLUMNS: Column<ListedMessage>[] = [
  {
    heading: 'Subject',
    cell: (row) => <Link to={pathOf(row)}>{subjectOf(row)}</Link>,
  },
  { heading: 'To', cell: ({ audience }) => AUDIENCE_WORDS[audience] },
  { heading: 'State', cell: ({ state }) => <State of={MESSAGE_STATES[state]} /> },
  { heading: 'When', cell: ({ send_at, updated_at }) => <Time of={send_at ?? updated_at} /> },
  { heading: 'Mails', cell: progressSaid },
];

export function MessageList(): ReactNode {
  const slug = useParam('slug');
  const path: string = `/events/${slug}/messages`;
  const read = useRead<{ data: ListedMessage[] }>(path, { every: READ_EVERY });
  const navigate = useNavigate();
  const write = (
    <Button variant="main" icon={PenLine} onClick={() => void navigate({ to: `${path}/${crypto.randomUUID()}` })}>
      Write a message
    </Button>
  );
  return (
    <EventScreen slug={slug} actions={Boolean(read.data?.data.length) && write}>
      {keptDrafts(slug).map((draft) => (
        <Notice key={draft.id} tone="warning" action={<ButtonLink to={`${path}/${draft.id}`}>Open it</ButtonLink>}>
          {`“${subjectOf(draft)}” has changes that only this browser holds.`}
        </Notice>
      ))}
      <Loaded read={read}>
        {({ data }) =>
          data.length > 0 ? (
            <Table caption="Messages" columns={COLUMNS} rows={data} keyOf={({ id }) => id} />
          ) : (
            <Empty icon={Mail} title="No messages yet" action={write}>
              Tell guests where to park, what to bring, or thank them afterwards. Confirmations and reminders go by
              themselves.
            </Empty>
          )
        }
      </Loaded>
    </EventScreen>
  );
}
