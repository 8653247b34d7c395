import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ChangedLead, FollowedLead, LeadChange, LeadOwner } from '#shared/contracts/leads.ts';
import { call, type ApiError } from '#client/console/api/call.ts';
import { queryClient, useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Select } from '#client/console/ui/field.tsx';
import { LEAD_STATE_NAMES, LEAD_STATES } from '#client/console/ui/lead-words.ts';
import { Panel } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { Choices } from './choices.tsx';

export function FollowUp({ lead }: { lead: FollowedLead }): ReactNode {
  const { staff } = useSession();
  const owners = useRead<{ data: LeadOwner[] }>('/lead-owners').data?.data ?? [];
  const change = useMutation<ChangedLead, ApiError, LeadChange>({
    // One after another, so that the last of several quick choices is the one that stays.
    scope: { id: lead.id },
    mutationFn: (body) => call('POST', `/leads/${lead.id}/change`, { body }),
    onSuccess: () => queryClient.invalidateQueries(),
  });

  // The toast outlasts this screen, so it also tells how an undo went.
  function undo(back: LeadChange): void {
    change.mutateAsync(back).then(
      () => toast('Undone.'),
      (error: ApiError) => toast(`That was not undone. ${error.message}`, () => undo(back)),
    );
  }

  function send(wanted: LeadChange): void {
    change.mutate(wanted, {
      onSuccess({ before, after }) {
        if (wanted.state) return toast(`Marked as ${after.state}.`, () => undo({ state: before.state }));
        const said = after.owner ? `${after.owner.email} now owns this lead.` : 'This lead now has no owner.';
        toast(said, () => undo({ owner_id: before.owner?.id ?? null }));
      },
    });
  }

  const shown = { state: lead.state, owner_id: lead.owner?.id, ...(change.isPending && change.variables) };
  const { owner } = lead;
  // An owner whose role has changed since is still shown.
  const offered = owner && !owners.some(({ id }) => id === owner.id) ? [owner, ...owners] : owners;
  return (
    <Panel
      title="Follow-up"
      actions={
        <Button disabled={shown.owner_id === staff.id} onClick={() => send({ owner_id: staff.id })}>
          Make it mine
        </Button>
      }
    >
      <Choices
        label="State"
        chosen={shown.state}
        options={LEAD_STATE_NAMES.map((name) => ({ value: name, label: LEAD_STATES[name][0] }))}
        onChoose={(state) => send({ state })}
      />
      <Select
        label="Owner"
        value={shown.owner_id ?? ''}
        onChange={({ target }) => send({ owner_id: target.value || null })}
      >
        <option value="">Nobody</option>
        {offered.map(({ id, email }) => (
          <option key={id} value={id}>
            {email}
          </option>
        ))}
      </Select>
      {change.error && <Notice tone="error">That change was not saved. {change.error.message}</Notice>}
    </Panel>
  );
}
