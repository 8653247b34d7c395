import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { SessionAnswer } from '#shared/contracts/staff.ts';
import { actAs, call, sessionEnds, type ApiError } from '../api/call.ts';
import { queryClient, useRead } from '../api/queries.ts';
import { otherTabs } from '../api/signing-in.ts';

const MINUTE = 60_000;

export type WatchedSession = {
  read: UseQueryResult<SessionAnswer, ApiError>;
  /** Of the person who opened this tab. It outlives their session, so that their screen does. */
  own: SessionAnswer | undefined;
  hasEnded: boolean;
  /** The address of whoever has signed in since, in their place. */
  other: string | undefined;
};

/** Someone who types or reads is not idle, though their screen may call for nothing. */
function useReportActivity(): void {
  useEffect(() => {
    let reportedAt = Date.now();
    function report(): void {
      if (Date.now() - reportedAt < MINUTE) return;
      reportedAt = Date.now();
      call('GET', '/session').catch(() => sessionEnds.dispatchEvent(new Event('end')));
    }
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, report, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function useWatchedSession(): WatchedSession {
  const read = useRead<SessionAnswer>('/session', { every: MINUTE });
  const { data, error, refetch } = read;
  const [own, setOwn] = useState(data);
  const other = own && data && data.staff.email !== own.staff.email ? data.staff.email : undefined;
  if (data && data !== own && !other) setOwn(data);
  const hasEnded = error?.status === 401;

  useLayoutEffect(() => actAs(own?.staff.id), [own]);
  useReportActivity();
  useEffect(() => {
    const listening = new AbortController();
    sessionEnds.addEventListener('end', () => void refetch({ cancelRefetch: false }), { signal: listening.signal });
    otherTabs.addEventListener('message', () => void refetch(), { signal: listening.signal });
    return () => listening.abort();
  }, [refetch]);

  const isAway = hasEnded || other !== undefined;
  const wasAway = useRef(isAway);
  useEffect(() => {
    if (wasAway.current && !isAway) void queryClient.invalidateQueries();
    wasAway.current = isAway;
  }, [isAway]);
  return { read, own, hasEnded, other: hasEnded ? undefined : other };
}
