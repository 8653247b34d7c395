import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Checkbox, Input } from '#client/console/ui/field.tsx';
import { Facts } from '#client/console/ui/screen.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { SentMessage } from '#shared/contracts/guest-messages.ts';
import { usePreview } from './mail-preview.tsx';
import type { Draft } from './use-draft.ts';
import { AUDIENCE_WORDS, people, reachSaid } from './words.ts';

export function SendDialog({ slug, draft, onClose }: { slug: string; draft: Draft; onClose: () => void }): ReactNode {
  const { time_zone } = useSession().site;
  const [isLater, setLater] = useState(false);
  const [time, setTime] = useState('');
  // Counted afresh, since the button gives the number.
  const preview = usePreview(slug, draft.content);
  const send = useChange(async () => {
    const { data } = await draft.finish((message) =>
      call<SentMessage>('POST', `/events/${slug}/messages`, {
        body: { ...message, send_at: isLater ? time : undefined },
      }),
    );
    toast(data.state === 'scheduled' ? 'The message is scheduled.' : 'The message is on its way.');
  });
  const count = preview.data?.people;
  const now = count === undefined ? 'Send' : `Send to ${people(count)}`;
  const timeError = send.error?.fields.send_at;

  return (
    <Dialog
      title="Send this message"
      onClose={onClose}
      error={timeError ? undefined : (send.error ?? preview.error)?.message}
      submit={{
        label: isLater ? 'Schedule it' : now,
        disabled: !isLater && !count,
        busy: send.isPending,
        onSubmit: () => send.mutate(),
      }}
    >
      <Facts
        of={{
          Subject: draft.content.subject,
          'In Indonesian': draft.content.indonesian_subject,
          To: `${AUDIENCE_WORDS[draft.content.audience]}${preview.data ? `: ${reachSaid(preview.data)}` : ''}`,
        }}
      />
      <Checkbox type="radio" name="when" label="Now" checked={!isLater} onChange={() => setLater(false)} />
      <Checkbox type="radio" name="when" label="Later" checked={isLater} onChange={() => setLater(true)} />
      {isLater && (
        <Input
          label="Day and time"
          type="datetime-local"
          hint={`In ${time_zone} time. It goes to whoever is in this audience then.`}
          value={time}
          error={timeError}
          onChange={({ target }) => {
            setTime(target.value);
            if (timeError) send.reset();
          }}
        />
      )}
    </Dialog>
  );
}
