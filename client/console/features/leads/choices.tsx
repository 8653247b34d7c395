import type { ReactNode } from 'react';
import styles from './leads.module.css';

type ChoicesProps<Value> = {
  label: string;
  hideLabel?: boolean;
  options: { value: Value; label: string; count?: number | undefined }[];
  chosen: Value;
  onChoose: (value: Value) => void;
};

/** Buttons, because the arrow keys would choose each radio button on the way to the one that is wanted. */
export function Choices<Value>({ label, hideLabel, options, chosen, onChoose }: ChoicesProps<Value>): ReactNode {
  return (
    <fieldset className={styles.choices}>
      <legend className={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      {options.map(({ value, label: words, count }) => (
        <button
          key={words}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => value !== chosen && onChoose(value)}
        >
          {words}
          {count !== undefined && <span> {count.toLocaleString('en')}</span>}
        </button>
      ))}
    </fieldset>
  );
}
