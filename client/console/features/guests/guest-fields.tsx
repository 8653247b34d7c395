import type { ReactNode } from 'react';
import type { Guest, GuestChange, Seats } from '#shared/contracts/guests.ts';
import { Checkbox, Input, Select } from '#client/console/ui/field.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { ChangeDialog, type FieldErrors } from './change-dialog.tsx';
import styles from './guests.module.css';

type FieldsProps = { errors: FieldErrors; from?: Partial<Guest>; withEmail?: boolean };

export function GuestFields({ errors, from = {}, withEmail }: FieldsProps): ReactNode {
  const field = (name: 'full_name' | 'email' | 'company' | 'job_title' | 'phone', label: string, type = 'text') => (
    <Input {...{ name, label, type }} autoComplete="off" defaultValue={from[name] ?? ''} error={errors[name]} />
  );
  return (
    <>
      {field('full_name', 'Name')}
      {withEmail && field('email', 'Email', 'email')}
      {field('company', 'Company (optional)')}
      <div className={styles.pair}>
        {field('job_title', 'Job title (optional)')}
        {field('phone', 'Phone (optional)', 'tel')}
      </div>
      {withEmail && (
        <Select name="language" label="Language" defaultValue={from.language ?? ''}>
          <option value="">Automatic</option>
          <option value="en">English</option>
          <option value="id">Indonesian</option>
        </Select>
      )}
    </>
  );
}

export function MailChoice({ label = 'Mail them a confirmation with the invite' }: { label?: string }): ReactNode {
  return <Checkbox name="mail" defaultChecked label={label} />;
}

type AddProps = { slug: string; seats: Seats; from?: Guest; onAdded?: (id: string) => void; onClose: () => void };

export function AddDialog({ slug, seats, from, onAdded, onClose }: AddProps): ReactNode {
  function onDone({ id, changed }: GuestChange): void {
    toast(changed ? 'The guest is confirmed.' : 'That address already has a confirmed seat.');
    onAdded?.(id);
  }
  return (
    <ChangeDialog
      title="Add a guest"
      path={`/events/${slug}/guests`}
      label="Add as confirmed"
      asksAboutMail
      {...{ seats, onDone, onClose }}
    >
      {(errors) => (
        <>
          <GuestFields {...{ errors, from }} withEmail />
          <MailChoice />
        </>
      )}
    </ChangeDialog>
  );
}
