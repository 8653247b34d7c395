import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useParam } from '#client/console/ui/address.ts';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import type { GuestMessage, ListedMessage } from '#shared/contracts/guest-messages.ts';
import { Composer } from './composer.tsx';
import { keptDrafts } from './kept-drafts.ts';
import { Progress } from './progress.tsx';

const READ_EVERY: Partial<Record<GuestMessage['state'], number>> = { sending: 1000, scheduled: 5000 };

/** Null for a new one, which has its id before core knows of it. */
async function readMessage(slug: string, id: string, signal: AbortSignal): Promise<GuestMessage | null> {
  const options = { signal, passive: true };
  const { data } = await call<{ data: ListedMessage[] }>('GET', `/events/${slug}/messages`, options);
  if (!data.some((each) => each.id === id)) return null;
  return (await call<{ data: GuestMessage }>('GET', `/messages/${id}`, options)).data;
}

type Props = { slug: string; id: string; stored: GuestMessage | null };

function Opened({ slug, id, stored }: Props): ReactNode {
  const kept = keptDrafts(slug).find((draft) => draft.id === id);
  // Text that core never got is shown whatever has become of the message, so that it is not lost.
  if (!kept && stored && stored.state !== 'draft') return <Progress message={stored} />;
  return <Editing slug={slug} id={id} stored={stored} />;
}

function Editing({ slug, id, stored }: Props): ReactNode {
  const [kept] = useState(() => keptDrafts(slug).find((draft) => draft.id === id));
  const {
    version = 0,
    subject = '',
    text = '',
    indonesian_subject = '',
    indonesian_text = '',
    audience = 'confirmed',
  } = stored ?? {};
  return (
    <Composer
      slug={slug}
      first={{ id, version, subject, text, indonesian_subject, indonesian_text, audience, ...kept }}
      isKept={kept !== undefined}
    />
  );
}

export function MessageScreen(): ReactNode {
  const [slug, id] = [useParam('slug'), useParam('id')];
  const read = useQuery({
    queryKey: ['message', slug, id],
    queryFn: ({ signal }) => readMessage(slug, id, signal),
    refetchInterval: ({ state }) => (state.data ? READ_EVERY[state.data.state] : undefined),
    // An editor must never open on a copy from an earlier visit.
    gcTime: 0,
  });
  return (
    <EventScreen slug={slug}>
      <Loaded read={read}>{(stored) => <Opened key={id} slug={slug} id={id} stored={stored} />}</Loaded>
    </EventScreen>
  );
}
