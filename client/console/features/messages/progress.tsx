import { useNavigate } from '@tanstack/react-router';
import { CircleStop, Copy, Pencil } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Figures } from '#client/console/ui/record-layout.tsx';
import { Facts, Panel } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { State, Time } from '#client/console/ui/words.tsx';
import type { GuestMessage } from '#shared/contracts/guest-messages.ts';
import type { Language } from '#shared/language.ts';
import { keepDraft } from './kept-drafts.ts';
import { MailPreview, usePreview } from './mail-preview.tsx';
import styles from './messages.module.css';
import { AUDIENCE_WORDS, MESSAGE_STATES, people, reachSaid } from './words.ts';

const AFTER_STOP: Partial<Record<GuestMessage['state'], string>> = {
  draft: 'It is a draft again, and will not go until you send or schedule it.',
  stopped: 'The message is stopped.',
};

/** A message that is no longer a draft. */
export function Progress({ message }: { message: GuestMessage }): ReactNode {
  const {
    id,
    event_slug: slug,
    state,
    subject,
    text,
    indonesian_subject,
    indonesian_text,
    audience,
    send_at,
    progress,
  } = message;
  const [language, setLanguage] = useState<Language>('en');
  const preview = usePreview(slug, message, language);
  const navigate = useNavigate();
  const stop = useChange(async () => {
    const { data } = await call<{ data: GuestMessage }>('POST', `/messages/${id}/stop`);
    toast(AFTER_STOP[data.state] ?? 'It had already gone to everyone.');
  });
  function copy(): void {
    const draft = { id: crypto.randomUUID(), version: 0, subject, text, indonesian_subject, indonesian_text, audience };
    keepDraft(slug, draft);
    void navigate({ to: `/events/${slug}/messages/${draft.id}` });
  }
  const hasGone = state !== 'scheduled' && state !== 'event_cancelled';
  const total = Object.values(progress).reduce((sum, count) => sum + count);
  const reach = state === 'scheduled' && preview.data ? `: ${reachSaid(preview.data)}` : '';

  return (
    <div className={styles.sides}>
      <Panel title={subject} actions={<State of={MESSAGE_STATES[state]} />}>
        <Facts
          of={{
            To: AUDIENCE_WORDS[audience] + reach,
            [hasGone ? 'Began' : 'Set for']: send_at && <Time of={send_at} />,
          }}
        />
        {state === 'sending' && (
          <progress aria-label="Progress" className={styles.progress} max={total} value={total - progress.waiting} />
        )}
        {hasGone && (
          <Figures
            of={[
              { label: 'Sent', count: progress.sent },
              { label: 'Waiting', count: progress.waiting },
              { label: 'Failed', count: progress.failed },
              { label: 'Skipped', count: progress.skipped },
              { label: 'Opted out', count: progress.opted_out },
            ]}
          />
        )}
        {state === 'sending' && <p className="muted">You can leave this screen: the sending goes on.</p>}
        {progress.failed > 0 && (
          <p className="muted">A guest’s history says why their mail failed, and an admin can have it tried again.</p>
        )}
        {progress.skipped > 0 && (
          <p className="muted">
            Skipped: before their turn, the message was stopped, the event was cancelled or they had left. A copy with
            the same words goes only to those who have not had it.
          </p>
        )}
        <div className="row">
          {state === 'sending' && (
            <Button variant="danger" icon={CircleStop} busy={stop.isPending} onClick={() => stop.mutate()}>
              {`Stop, with ${people(progress.waiting)} to go`}
            </Button>
          )}
          {!hasGone && (
            <Button icon={Pencil} busy={stop.isPending} onClick={() => stop.mutate()}>
              Call off or edit
            </Button>
          )}
          <Button icon={Copy} onClick={copy}>
            Copy to a new draft
          </Button>
        </div>
        {stop.error && <Notice tone="error">{stop.error.message}</Notice>}
      </Panel>
      <MailPreview preview={preview} language={language} onLanguage={setLanguage} />
    </div>
  );
}
