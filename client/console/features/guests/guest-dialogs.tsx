import type { ReactNode } from 'react';
import type { GuestDetails } from '#shared/contracts/guests.ts';
import { Input } from '#client/console/ui/field.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { nameOf } from '#client/console/ui/words.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { AddDialog, GuestFields, MailChoice } from './guest-fields.tsx';
import styles from './guests.module.css';
import { ReviewDialog } from './review-dialog.tsx';

/** `onMoved` is for a change after which another registration stands for this one. */
type Props = GuestDetails & { onMoved: (id: string) => void; onClose: () => void };

function Edit({ guest, onClose }: Props): ReactNode {
  return (
    <ChangeDialog
      title="Edit details"
      path={`/guests/${guest.id}/details`}
      label="Save"
      onDone={() => toast('Saved.')}
      onClose={onClose}
    >
      {(errors) => <GuestFields errors={errors} from={guest} />}
    </ChangeDialog>
  );
}

function Address({ guest, onMoved, onClose }: Props): ReactNode {
  const isConfirmed = guest.status === 'confirmed';
  return (
    <ChangeDialog
      title="Correct the address"
      path={`/guests/${guest.id}/address`}
      label={isConfirmed ? 'Correct the address' : 'Correct it and mail them'}
      asksAboutMail={isConfirmed}
      onClose={onClose}
      onDone={({ id, changed }) => {
        toast(changed ? 'The address is corrected.' : 'The address is as it was.');
        onMoved(id);
      }}
    >
      {(errors) => (
        <>
          <p>They keep their seat or their place. Links sent to the old address stop working, and it is not told.</p>
          <Input
            name="email"
            type="email"
            label="Email"
            autoComplete="off"
            defaultValue={guest.email}
            error={errors.email}
          />
          {isConfirmed && <MailChoice />}
        </>
      )}
    </ChangeDialog>
  );
}

function Transfer({ guest, onMoved, onClose }: Props): ReactNode {
  const mail = guest.status === 'confirmed' ? 'Mail both of them' : 'Mail the colleague a confirmation';
  return (
    <ChangeDialog
      title="Pass the seat to a colleague"
      path={`/guests/${guest.id}/transfer`}
      label="Pass the seat on"
      asksAboutMail
      onClose={onClose}
      onDone={({ id }) => {
        toast('The colleague has the seat.');
        onMoved(id);
      }}
    >
      {(errors) => (
        <>
          <p className={styles.typed}>
            The colleague is confirmed at once, even if the event is full. The registration of <b>{nameOf(guest)}</b>{' '}
            ends.
          </p>
          <GuestFields errors={errors} from={{ company: guest.company }} withEmail />
          <MailChoice label={mail} />
        </>
      )}
    </ChangeDialog>
  );
}

function Confirm({ guest, seats, onMoved, onClose }: Props): ReactNode {
  const isHeld = guest.status === 'pending';
  return (
    <ChangeDialog
      title={isHeld ? 'Confirm their seat' : 'Give them a seat'}
      path={`/guests/${guest.id}/confirm`}
      label="Confirm them"
      asksAboutMail
      seats={seats}
      onClose={onClose}
      onDone={({ id }) => {
        toast('The guest is confirmed.');
        onMoved(id);
      }}
    >
      {() => (
        <>
          <p className={styles.typed}>
            <b>{nameOf(guest)}</b> is confirmed without opening a link
            {isHeld ? '.' : ', ahead of anyone who is waiting.'}
          </p>
          <MailChoice />
        </>
      )}
    </ChangeDialog>
  );
}

function Remove({ guest, onClose }: Props): ReactNode {
  const isConfirmed = guest.status === 'confirmed';
  const hasSeat = isConfirmed || guest.status === 'pending';
  return (
    <ChangeDialog
      title="Remove from this event"
      path={`/guests/${guest.id}/remove`}
      label="Remove the guest"
      danger
      asksAboutMail={isConfirmed}
      onDone={() => toast('The guest is removed.')}
      onClose={onClose}
    >
      {() => (
        <>
          <p className={styles.typed}>
            The registration of <b>{nameOf(guest)}</b> ends{hasSeat && ', and the seat goes to whoever is next'}. Their
            other events stay.
          </p>
          {isConfirmed && <MailChoice label="Mail them, and take the event out of their calendar" />}
        </>
      )}
    </ChangeDialog>
  );
}

function AddAgain({ guest, seats, onMoved, onClose }: Props): ReactNode {
  return <AddDialog slug={guest.event_slug} seats={seats} from={guest} onAdded={onMoved} onClose={onClose} />;
}

function Withdraw({ guest, onClose }: Props): ReactNode {
  const what = guest.unaccepted === 'seat' ? 'offer' : 'invitation';
  return (
    <ChangeDialog
      title={`Withdraw the ${what}`}
      path={`/guests/${guest.id}/remove`}
      label={`Withdraw the ${what}`}
      danger
      onDone={() => toast(`The ${what} is withdrawn.`)}
      onClose={onClose}
    >
      {() => (
        <p className={styles.typed}>
          The link that <b>{nameOf(guest)}</b> was sent stops working. They are not mailed.
        </p>
      )}
    </ChangeDialog>
  );
}

function Approve({ guest, seats, onClose }: Props): ReactNode {
  return <ReviewDialog decision="approve" guests={[guest]} slug={guest.event_slug} seats={seats} onClose={onClose} />;
}

function Decline({ guest, seats, onClose }: Props): ReactNode {
  return <ReviewDialog decision="decline" guests={[guest]} slug={guest.event_slug} seats={seats} onClose={onClose} />;
}

export const GUEST_DIALOGS = { Edit, Address, Transfer, Confirm, Remove, AddAgain, Withdraw, Approve, Decline };
