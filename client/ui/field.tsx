import { useId, type ComponentProps, type ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './field.module.css';

type FieldProps = {
  name: string;
  label: ReactNode;
  hint?: string;
  error?: string;
  className?: string;
};

type Wiring = { id: string; 'aria-invalid': true | undefined; 'aria-describedby': string | undefined };

function useWiring({ hint, error }: Pick<FieldProps, 'hint' | 'error'>, describedBy?: string): Wiring {
  const id = useId();
  return {
    id,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': classNames(error && `${id}-error`, hint && `${id}-hint`, describedBy) || undefined,
  };
}

function FieldError({ id, error }: { id: string; error: string | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p id={`${id}-error`} role="alert" className={styles.error}>
      {error}
    </p>
  );
}

const REQUIRED_MARK = (
  <span aria-hidden className={styles.required}>
    {' *'}
  </span>
);

type FrameProps = Omit<FieldProps, 'name'> & { id: string; required: boolean | undefined; children: ReactNode };

function Frame({ id, label, required, hint, error, className, children }: FrameProps): ReactNode {
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={styles.label}>
        <span>{label}</span>
        {required && REQUIRED_MARK}
      </label>
      {children}
      <FieldError id={id} error={error} />
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = FieldProps & ComponentProps<'input'> & { adornment?: ReactNode; suggestion?: ReactNode };

export function TextField({
  label,
  hint,
  error,
  className,
  adornment,
  suggestion,
  ...input
}: TextFieldProps): ReactNode {
  const wiring = useWiring({ hint, error }, input['aria-describedby']);
  return (
    <Frame {...{ id: wiring.id, required: input.required, label, hint, error, className }}>
      <div className={styles.adorned}>
        <input type="text" {...input} {...wiring} className={styles.control} />
        {adornment && <span className={styles.adornment}>{adornment}</span>}
      </div>
      {suggestion && <div aria-live="polite">{suggestion}</div>}
    </Frame>
  );
}

export function TextAreaField(props: FieldProps & ComponentProps<'textarea'>): ReactNode {
  const { label, hint, error, className, ...textarea } = props;
  const wiring = useWiring({ hint, error });
  return (
    <Frame {...{ id: wiring.id, required: textarea.required, label, hint, error, className }}>
      <textarea rows={4} {...textarea} {...wiring} className={styles.control} />
    </Frame>
  );
}

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const { label, hint, error, className, ...select } = props;
  const wiring = useWiring({ hint, error });
  return (
    <Frame {...{ id: wiring.id, required: select.required, label, hint, error, className }}>
      <div className={styles.select}>
        <select {...select} {...wiring} className={styles.control} />
      </div>
    </Frame>
  );
}

/** `marked` shows that it must be ticked, where other boxes need not be. */
export function CheckboxField(
  props: Omit<FieldProps, 'hint'> & ComponentProps<'input'> & { marked?: boolean },
): ReactNode {
  const { label, error, className, marked, ...input } = props;
  const wiring = useWiring({ error });
  return (
    <div className={classNames(styles.field, className)}>
      <label className={styles.checkbox}>
        <input type="checkbox" {...input} {...wiring} />
        <span>
          {label}
          {marked && REQUIRED_MARK}
        </span>
      </label>
      <FieldError id={wiring.id} error={error} />
    </div>
  );
}

type CheckboxGroupProps = Omit<FieldProps, 'name' | 'className'> & {
  required: boolean;
  boxes: { name: string; value: string; label: string; defaultChecked: boolean }[];
};

export function CheckboxGroup({ label, hint, error, required, boxes }: CheckboxGroupProps): ReactNode {
  const { id, ...wiring } = useWiring({ hint, error });
  return (
    <fieldset className={styles.field}>
      <legend className={styles.label}>
        <span>{label}</span>
        {required && REQUIRED_MARK}
      </legend>
      <p id={`${id}-hint`} className={styles.hint}>
        {hint}
      </p>
      <div className={styles.boxes}>
        {boxes.map(({ label: words, ...box }) => (
          <label key={box.name} className={styles.checkbox}>
            <input type="checkbox" {...box} {...wiring} />
            <span>{words}</span>
          </label>
        ))}
      </div>
      <FieldError id={id} error={error} />
    </fieldset>
  );
}

/** Two columns where there is room. `disabled` disables every field inside. */
export function FieldGrid({ className, ...attributes }: ComponentProps<'fieldset'>): ReactNode {
  return <fieldset {...attributes} className={classNames(styles.grid, className)} />;
}

export function FullRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fullRow}>{children}</div>;
}
