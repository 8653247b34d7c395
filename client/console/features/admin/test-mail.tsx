import { useQuery } from '@tanstack/react-query';
import { Send } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Input } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded, Notice } from '#client/console/ui/states.tsx';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import styles from './admin.module.css';

const ASK_EVERY = 1000;
const LONG_WAIT = 20_000;

function Report({ report, isLate }: { report: TestMailReport | null; isLate: boolean }): ReactNode {
  switch (report?.outcome) {
    case undefined:
      return isLate ? (
        <Notice tone="warning">
          No answer yet. The mail server is slow, or the part of the site that sends mail has stopped. If it goes on,
          tell whoever runs the site.
        </Notice>
      ) : (
        <Notice>Sending…</Notice>
      );
    case 'accepted':
      return (
        <Notice tone="success">
          The mail server accepted it. If it does not arrive, look in spam, then ask whoever runs the site to check the
          provider’s log.
        </Notice>
      );
    case 'written':
      return (
        <Notice tone="warning">
          This site has no mail server yet, so its mail is saved on its own disk and reaches nobody.
        </Notice>
      );
    case 'refused':
      return (
        <Notice tone="error">
          <p>
            <strong>The mail was not sent. {report.meaning}</strong>
          </p>
          <p>The reply: {report.reply}</p>
          <p>For whoever runs the site: check {report.check}</p>
        </Notice>
      );
  }
}

function Outcome({ id, sentAt }: { id: number; sentAt: number }): ReactNode {
  const read = useQuery({
    queryKey: ['test-mail', id],
    queryFn: ({ signal }) =>
      call<{ report: TestMailReport | null }>('GET', `/test-mails/${id}`, { signal, passive: true }),
    enabled: ({ state }) => !state.data?.report,
    refetchInterval: ({ state }) => !state.error && ASK_EVERY,
  });
  const isLate = read.dataUpdatedAt - sentAt > LONG_WAIT;
  return <Loaded read={read}>{({ report }) => <Report report={report} isLate={isLate} />}</Loaded>;
}

export function TestMail(): ReactNode {
  const [email, setEmail] = useState(useSession().staff.email);
  const send = useChange(() => call<{ id: number }>('POST', '/test-mails', { body: { email } }));
  const error = send.error?.fields.email ? 'Enter a whole address, such as name@example.com.' : send.error?.message;
  return (
    <Panel title="Is mail working?">
      <form
        noValidate
        className={`stack ${styles.test}`}
        onSubmit={(event) => {
          event.preventDefault();
          send.mutate();
        }}
      >
        <Input
          label="Send a test to"
          type="email"
          value={email}
          error={error}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Button type="submit" icon={Send} busy={send.isPending}>
          Send a test mail
        </Button>
      </form>
      {send.data && <Outcome id={send.data.id} sentAt={send.submittedAt} />}
    </Panel>
  );
}
