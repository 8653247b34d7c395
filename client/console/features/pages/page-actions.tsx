import { useNavigate } from '@tanstack/react-router';
import { Ban, Copy, ExternalLink, EyeOff, History, PenLine, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { queryClient, useChange } from '#client/console/api/queries.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import type { ListedArticle, ListedEvent } from '#shared/contracts/operator-content.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { AddressDialog } from './address-dialog.tsx';
import type { Autosave } from './autosave.ts';
import { CancelDialog } from './cancel-dialog.tsx';
import { pathOf, publish, type Address } from './content.ts';
import { MoveDialog, removeDraft } from './move-dialog.tsx';
import styles from './pages.module.css';
import { NOUNS } from './staff-words.ts';
import { VersionsDialog } from './versions-dialog.tsx';

export type Live = ListedEvent | ListedArticle;
type Props = { address: Address; live: Live | undefined; hasPage: boolean; autosave: Autosave; reopen: () => void };

export function PageActions({ address, live, hasPage, autosave, reopen }: Props): ReactNode {
  const navigate = useNavigate();
  const [open, setOpen] = useState<'versions' | 'duplicate' | 'move' | 'discard' | 'cancel'>();
  const close = (): void => setOpen(undefined);
  const { kind, slug } = address;
  const path = pathOf(address);
  const { content, hasDraft } = autosave.state();

  const discard = useChange(async () => {
    await removeDraft(address, autosave);
    toast('The draft is discarded.');
    if (hasPage) reopen();
    else await navigate({ to: `/${kind}` });
  });

  async function bringBack(): Promise<void> {
    const { fields, source, version } = await call<Content>('GET', `${path}/source`);
    await publish(address, { fields, source, version }, {});
    await queryClient.invalidateQueries();
    reopen();
  }
  const takeDown = useChange(async () => {
    await call('DELETE', path);
    const said = kind === 'events' ? 'Taken down. Its guests stay registered, and nobody is mailed.' : 'Taken down.';
    // Publishing a sample would make it the site's own.
    toast(said, live?.sample ? undefined : () => void bringBack().catch((error: Error) => toast(error.message)));
  });

  const isUp = live !== undefined && live.state !== 'unpublished';
  const mayCancel = kind === 'events' && live !== undefined && live.state !== 'cancelled';
  const copy = { ...content, fields: { ...content.fields, title: `${textOf(content.fields.title)} (copy)` } };
  return (
    <Panel title={`This ${NOUNS[kind]}`}>
      <div className={styles.actions}>
        {isUp && live.state !== 'scheduled' && (
          <ButtonLink variant="quiet" icon={ExternalLink} href={live.url} target="_blank" rel="noreferrer">
            See it on the site
          </ButtonLink>
        )}
        {hasPage && (
          <Button variant="quiet" icon={History} onClick={() => setOpen('versions')}>
            Versions
          </Button>
        )}
        <Button variant="quiet" icon={Copy} onClick={() => setOpen('duplicate')}>
          Duplicate
        </Button>
        {!hasPage && (
          <Button variant="quiet" icon={PenLine} onClick={() => setOpen('move')}>
            Change the address
          </Button>
        )}
        {hasDraft && (
          <Button variant="quiet" icon={Trash2} onClick={() => setOpen('discard')}>
            Discard the draft
          </Button>
        )}
        {isUp && (
          <Button variant="quiet" icon={EyeOff} busy={takeDown.isPending} onClick={() => takeDown.mutate()}>
            Take it down
          </Button>
        )}
        {mayCancel && (
          <Button variant="quiet" icon={Ban} onClick={() => setOpen('cancel')}>
            Cancel the event
          </Button>
        )}
      </div>
      {takeDown.error && <Notice tone="error">{takeDown.error.message}</Notice>}
      {open === 'versions' && <VersionsDialog address={address} autosave={autosave} onClose={close} />}
      {open === 'cancel' && <CancelDialog slug={slug} onClose={close} />}
      {open === 'duplicate' && (
        <AddressDialog
          kind={kind}
          title={`Duplicate this ${NOUNS[kind]}`}
          label="Start the copy"
          content={copy}
          onClose={close}
        />
      )}
      {open === 'move' && <MoveDialog address={address} autosave={autosave} onClose={close} />}
      {open === 'discard' && (
        <Dialog
          title="Discard the draft"
          onClose={close}
          error={discard.error?.message}
          submit={{
            label: 'Discard the draft for good',
            danger: true,
            busy: discard.isPending,
            onSubmit: () => discard.mutate(),
          }}
        >
          <p>
            {hasPage
              ? 'The changes that are not published go. The page stays as it is.'
              : 'It was never published, so nothing of it is kept.'}
          </p>
        </Dialog>
      )}
    </Panel>
  );
}
