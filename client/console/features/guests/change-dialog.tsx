import { useState, type ReactNode } from 'react';
import type { GuestChange, Seats } from '#shared/contracts/guests.ts';
import { ApiError, call } from '#client/console/api/call.ts';
import { queryClient, useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { seatsSaid } from './words.tsx';

export type FieldErrors = Partial<Record<string, string>>;

type ChangeDialogProps = {
  title: string;
  path: string;
  /** In lower case after its first letter, since it may follow the offer of a seat. */
  label: string;
  danger?: boolean;
  /** For a change that may need a seat. */
  seats?: Seats;
  /** Whether its fields have a checkbox named `mail`. */
  asksAboutMail?: boolean;
  onDone: (change: GuestChange) => void;
  onClose: () => void;
  children: (errors: FieldErrors) => ReactNode;
};

/** Sends its fields. If the event turns out to be full, it keeps them and offers one more seat. */
export function ChangeDialog(props: ChangeDialogProps): ReactNode {
  const { title, path, label, danger, seats, asksAboutMail, onDone, onClose, children } = props;
  const [wasRefused, setRefused] = useState(false);
  const change = useChange(async (body: object) => {
    try {
      return await call<GuestChange>('POST', path, { body });
    } catch (error) {
      if (error instanceof ApiError && error.reason === 'over_capacity') {
        // The offer must name today's numbers.
        await queryClient.invalidateQueries();
        setRefused(true);
      }
      throw error;
    }
  });
  const full = wasRefused && seats;

  function onSubmit(values: FormData): void {
    const body = {
      ...Object.fromEntries(values),
      ...(asksAboutMail && { mail: values.has('mail') }),
      ...(full && { raise_capacity: true }),
    };
    change.mutate(body, {
      onSuccess(done) {
        onClose();
        onDone(done);
      },
    });
  }

  const { error } = change;
  const isShownElsewhere = error && (Object.keys(error.fields).length > 0 || error.reason === 'over_capacity');
  const raised = full && `Raise the capacity to ${(full.taken + 1).toLocaleString('en')} and ${label.toLowerCase()}`;
  return (
    <Dialog
      title={title}
      onClose={onClose}
      error={isShownElsewhere ? undefined : error?.message}
      submit={{ label: raised || label, onSubmit, danger, busy: change.isPending }}
    >
      {children(error?.fields ?? {})}
      {full && (
        <Notice tone="warning">
          {`The event is full: ${seatsSaid(full)}. If you raise the capacity, the new seat goes to this guest and not to the waiting list.`}
        </Notice>
      )}
    </Dialog>
  );
}
