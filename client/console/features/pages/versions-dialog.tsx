import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useRead } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import { Table } from '#client/console/ui/table.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { ListedRevision } from '#shared/contracts/source.ts';
import type { Autosave } from './autosave.ts';
import { pathOf, setAside, type Address } from './content.ts';

export function VersionsDialog({
  address,
  autosave,
  onClose,
}: {
  address: Address;
  autosave: Autosave;
  onClose: () => void;
}): ReactNode {
  const path = pathOf(address);
  const read = useRead<{ data: ListedRevision[] }>(`${path}/revisions`);
  const restore = useMutation({
    async mutationFn(wanted: number) {
      const { fields, source, version } = await call<Content>('GET', `${path}/source?version=${wanted}`);
      const { content, hasDraft, status } = autosave.state();
      const kept =
        hasDraft || status !== 'saved'
          ? ` The draft before it is in the list as “${await setAside(address, content)}”.`
          : '';
      autosave.replace({ fields, source, version });
      toast(`Version ${wanted} is now the draft. Publish to put it on the site.${kept}`);
      onClose();
    },
  });
  return (
    <Dialog wide title="Versions" onClose={onClose} error={restore.error?.message}>
      <p>Each publishing makes one. Restoring it fills the draft, and changes nothing on the site.</p>
      <Loaded read={read}>
        {({ data }) => (
          <Table
            caption="Versions"
            rows={data}
            keyOf={({ version }) => version}
            columns={[
              { heading: 'Version', cell: ({ version, title }) => `${version}. ${title}` },
              { heading: 'Published', cell: ({ created_at }) => <Time of={created_at} /> },
              { heading: 'By', cell: ({ author }) => author ?? 'From a file' },
              {
                heading: 'Restore',
                hideHeading: true,
                cell: ({ version }) => (
                  <Button
                    aria-label={`Restore version ${version}`}
                    busy={restore.isPending}
                    onClick={() => restore.mutate(version)}
                  >
                    Restore
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
