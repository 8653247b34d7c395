import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { AddressDialog } from './address-dialog.tsx';
import type { Autosave } from './autosave.ts';
import { pathOf, type Address } from './content.ts';

export async function removeDraft(address: Address, autosave: Autosave): Promise<void> {
  // Saving first shows that the draft is still this editor's, and not a colleague's newer one.
  autosave.touch();
  if (!(await autosave.flush())) throw new Error('The draft could not be reached, so it is still there.');
  await call('DELETE', `${pathOf(address)}/draft`);
}

type Props = { address: Address; autosave: Autosave; onClose: () => void };

/** For a draft that was never published. */
export function MoveDialog({ address, autosave, onClose }: Props): ReactNode {
  return (
    <AddressDialog
      kind={address.kind}
      title="Change the address"
      label="Move the draft"
      content={autosave.state().content}
      onCreated={() => removeDraft(address, autosave)}
      onClose={onClose}
    />
  );
}
