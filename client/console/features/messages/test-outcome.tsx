import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useSession } from '#client/console/api/session.ts';
import { Loaded, Notice } from '#client/console/ui/states.tsx';
import type { TestMailReport } from '#shared/contracts/admin.ts';

const ASK_EVERY = 1000;

function Report({ report }: { report: TestMailReport | null }): ReactNode {
  const { email } = useSession().staff;
  if (!report) return <Notice>{`Sending a test to ${email}…`}</Notice>;
  if (report.outcome === 'accepted') return <Notice tone="success">{`The test is on its way to ${email}.`}</Notice>;
  if (report.outcome === 'refused') return <Notice tone="error">{`The test was not sent. ${report.meaning}`}</Notice>;
  return <Notice tone="warning">This site has no mail server yet, so the test was saved on its own disk.</Notice>;
}

export function TestOutcome({ id }: { id: number }): ReactNode {
  const read = useQuery({
    queryKey: ['message-test', id],
    queryFn: ({ signal }) =>
      call<{ report: TestMailReport | null }>('GET', `/message-tests/${id}`, { signal, passive: true }),
    enabled: ({ state }) => !state.data?.report,
    refetchInterval: ({ state }) => !state.error && ASK_EVERY,
  });
  return <Loaded read={read}>{({ report }) => <Report report={report} />}</Loaded>;
}
