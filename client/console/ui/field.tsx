import { Search } from 'lucide';
import { useEffect, useEffectEvent, useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './field.module.css';

type Labelled = { label: string; hint?: ReactNode; error?: string | undefined; hideLabel?: boolean };
type Ties = {
  id: string;
  className: string | undefined;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
};

/** Ties a label, a hint and an error to any control. */
export function Field({
  label,
  hint,
  error,
  hideLabel,
  children,
}: Labelled & { children: (ties: Ties) => ReactNode }): ReactNode {
  const id = useId();
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ') || undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy,
      })}
      {error && (
        <p id={`${id}-error`} role="alert" className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, error, hideLabel, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field {...{ label, hint, error, hideLabel }}>{(ties) => <input {...rest} {...ties} />}</Field>;
}

export function TextArea({ label, hint, error, hideLabel, ...rest }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field {...{ label, hint, error, hideLabel }}>{(ties) => <textarea {...rest} {...ties} />}</Field>;
}

export function Select({ label, hint, error, hideLabel, ...rest }: Labelled & ComponentProps<'select'>): ReactNode {
  return <Field {...{ label, hint, error, hideLabel }}>{(ties) => <select {...rest} {...ties} />}</Field>;
}

/** A radio button too, with `type="radio"`. */
export function Checkbox({
  label,
  type = 'checkbox',
  ...rest
}: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.checkbox}>
      <input {...rest} type={type} />
      <span>{label}</span>
    </label>
  );
}

const TYPING_PAUSE = 250;

/** Reports when the typing pauses. */
export function SearchBox({
  label,
  value = '',
  onSearch,
}: {
  label: string;
  value: string | undefined;
  onSearch: (text: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState({ text: value, over: value });
  // The address has changed by other means, such as Back.
  if (typed.over !== value) setTyped({ text: typed.text.trim() === value ? typed.text : value, over: value });
  const report = useEffectEvent(onSearch);
  const wanted = typed.text.trim();
  useEffect(() => {
    const timer = wanted === value ? undefined : setTimeout(() => report(wanted), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [wanted, value]);
  return (
    <div className={styles.search}>
      <Icon of={Search} size={16} />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed.text}
        className={styles.control}
        onChange={({ target }) => setTyped({ text: target.value, over: value })}
      />
    </div>
  );
}
