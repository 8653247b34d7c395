import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { CancelledEvent } from '#shared/contracts/operator-content.ts';
import { andMail, Letters } from './letters.tsx';

export function CancelDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const send = (dry_run: boolean): Promise<CancelledEvent> =>
    call('POST', `/events/${slug}/cancel`, { body: { dry_run, show_mail: true } });
  const trial = useQuery({
    queryKey: ['cancel', slug],
    queryFn: () => send(true),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const cancel = useChange(async () => {
    await send(false);
    toast('The event is cancelled.');
    onClose();
  });
  const isOver = trial.error instanceof ApiError && trial.error.reason === 'event_over';
  return (
    <Dialog
      wide
      title="Cancel this event"
      onClose={onClose}
      error={cancel.error?.message}
      submit={{
        label: andMail('Cancel the event', trial.data?.mail),
        danger: true,
        disabled: !trial.data,
        busy: cancel.isPending,
        onSubmit: () => cancel.mutate(),
      }}
    >
      {isOver ? (
        <p>This event is over, so it cannot be cancelled. You can take its page down instead.</p>
      ) : (
        <>
          <p>Every registration ends, and the page says that the event is cancelled. This cannot be undone.</p>
          <Loaded read={trial}>{({ mail }) => mail && <Letters mail={mail} />}</Loaded>
        </>
      )}
    </Dialog>
  );
}
