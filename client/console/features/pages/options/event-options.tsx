import type { ReactNode } from 'react';
import type { Editing } from '#shared/contracts/editing.ts';
import type { Autosave } from '../autosave.ts';
import type { Address } from '../content.ts';
import type { Form } from '../form.ts';
import { Opening, WhoMayCome } from './admission.tsx';
import { Afterwards } from './afterwards.tsx';
import styles from './options.module.css';
import { People } from './people.tsx';
import { Questions } from './questions.tsx';

type Props = { form: Form; address: Address; editing: Editing; autosave: Autosave };

/** What most events do without, folded away. */
export function EventOptions({ form, address, editing, autosave }: Props): ReactNode {
  return (
    <div className={styles.groups}>
      <Opening form={form} />
      <WhoMayCome form={form} address={address} autosave={autosave} hasPage={editing.page !== null} />
      <Questions form={form} editing={editing} />
      <People form={form} />
      <Afterwards form={form} />
    </div>
  );
}
