import type { ReactNode } from 'react';
import { Field } from './field.tsx';
import styles from './file-drop.module.css';

type FileDropProps = { hint: string; error: string | undefined; onFile: (file: File) => void };

/** Takes a spreadsheet, chosen or dropped. */
export function FileDrop({ hint, error, onFile }: FileDropProps): ReactNode {
  const choose = (file: File | undefined): void => file && onFile(file);
  return (
    <div
      role="presentation"
      className={styles.drop}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        choose(event.dataTransfer.files[0]);
      }}
    >
      <Field label="Choose a file, or drop it here" hint={hint} error={error}>
        {(ties) => (
          <input
            {...ties}
            className={undefined}
            type="file"
            accept=".xlsx,.csv,.tsv,.txt"
            // Or the same file, once mended, could not be chosen again.
            onClick={({ currentTarget }) => (currentTarget.value = '')}
            onChange={({ target }) => choose(target.files?.[0])}
          />
        )}
      </Field>
    </div>
  );
}
