import { useState, type ReactNode } from 'react';
import { reloadPage } from '#client/renderer/page-context.ts';
import { AlertDialog, type Alert } from '#client/ui/alert-dialog.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { messages } from '#shared/messages.ts';
import type { Refusal } from '#shared/outcome.ts';
import { isFullyBooked } from '#shared/rules/availability.ts';
import { DateAndPlace, FactList } from '../event-facts.tsx';
import { signUpIntent } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import { RegistrationForm } from './registration-form.tsx';
import styles from './registration.module.css';

export function RegistrationDialog({ event, onClose }: { event: EventSummary; onClose: () => void }): ReactNode {
  const [success, setSuccess] = useState<Alert>();
  const [sending, setSending] = useState(false);
  const takesWaitlist = signUpIntent(event, 'full') === 'waitlist';
  const intent = takesWaitlist && isFullyBooked(event) ? 'waitlist' : 'register';

  function closeAndReload(): void {
    onClose();
    void reloadPage();
  }

  function catchUp({ code }: Refusal): void {
    // Whoever just missed the last seat keeps what they typed, to join the waiting list with.
    if (code === 'full' && takesWaitlist) void reloadPage();
    else closeAndReload();
  }

  return (
    <Dialog
      title={intent === 'register' ? messages.registration.modalTitle : messages.waitlist.join}
      locked={sending}
      onClose={onClose}
    >
      <div className={styles.subject}>
        <h3>{event.title}</h3>
        <FactList>
          <DateAndPlace event={event} />
        </FactList>
        {intent === 'waitlist' && <p>{messages.waitlist.explanation}</p>}
      </div>
      <RegistrationForm
        event={event}
        intent={intent}
        takesFocus
        onSending={setSending}
        onAccepted={setSuccess}
        onStale={catchUp}
        cancelButton={
          <Button variant="secondary" disabled={sending} onClick={onClose}>
            {messages.registration.cancel}
          </Button>
        }
      />
      {success && <AlertDialog {...success} onClose={closeAndReload} />}
    </Dialog>
  );
}
