import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted } from '#client/console/ui/words.tsx';
import type { RemovedSamples } from '#shared/contracts/operator-content.ts';

export function SamplesNotice(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = useChange(async () => {
    const { events, articles, kept } = await call<RemovedSamples>('DELETE', '/samples');
    const spared = kept.length > 0 ? ` Took down ${counted(kept.length, 'event')} that people had registered for.` : '';
    toast(`Removed ${counted(events, 'sample event')} and ${counted(articles, 'sample article')}.${spared}`);
  });
  return (
    <>
      <Notice action={<Button onClick={() => setAsking(true)}>Remove the samples</Button>}>
        Visitors can see the sample events and articles that came with the site.
      </Notice>
      {isAsking && (
        <Dialog
          title="Remove the samples"
          onClose={() => setAsking(false)}
          error={remove.error?.message}
          submit={{
            label: 'Remove the samples for good',
            danger: true,
            busy: remove.isPending,
            onSubmit: () => remove.mutate(),
          }}
        >
          <p>
            Every sample event and article goes. One that you have edited and published is yours, and stays. An event
            that someone really registered for is only taken down.
          </p>
        </Dialog>
      )}
    </>
  );
}
