// A field that is a list of rows, each of which can be moved and removed.
import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '#client/console/ui/button.tsx';
import { Input } from '#client/console/ui/field.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { FieldRow } from '#shared/contracts/source.ts';
import { OPTION_LIMITS } from '#shared/rules/event-options.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { randomName } from '../content.ts';
import { rowsOf, type Form } from '../form.ts';
import styles from './options.module.css';

export type Row = { value: FieldRow; errorOf: (part: string) => string | undefined; change: (parts: FieldRow) => void };

type Props = {
  form: Form;
  name: 'speakers' | 'partners' | 'questions' | 'materials';
  noun: string;
  blank: () => FieldRow;
  /** Gives a row whose removal is undone its place among those that were added meanwhile. */
  restore?: (row: FieldRow, others: FieldRow[]) => FieldRow;
  children: (row: Row) => ReactNode;
};

// Kept beside the rows, so that the focus and an upload follow a row that is moved, and nothing is stored for it.
const ids = new WeakMap<FieldRow, string>();
function idOf(row: FieldRow, id = ids.get(row) ?? randomName()): string {
  ids.set(row, id);
  return id;
}

function changed(row: FieldRow, parts: FieldRow): FieldRow {
  const next = { ...row, ...parts };
  idOf(next, idOf(row));
  return next;
}

export function RowList({ form, name, noun, blank, restore = (row) => row, children }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const rows = rowsOf(form.fields[name]);
  const most = OPTION_LIMITS[name];
  const update = (how: (now: FieldRow[]) => FieldRow[]): void =>
    form.onChange((fields) => ({ [name]: how(rowsOf(fields[name])) }));
  const focus = (index: number, selector: string): void =>
    list.current?.querySelectorAll('fieldset')[index]?.querySelector<HTMLElement>(selector)?.focus();

  function add(): void {
    flushSync(() => update((now) => [...now, blank()]));
    focus(rows.length, 'input, select');
  }

  function move(row: FieldRow, from: number, to: number): void {
    flushSync(() => update((now) => now.toSpliced(from, 1).toSpliced(to, 0, row)));
    // At either end, the button that was pressed is disabled.
    if (to === 0 || to === rows.length - 1) focus(to, 'button:enabled');
  }

  function remove(row: FieldRow, index: number): void {
    flushSync(() => update((now) => now.toSpliced(index, 1)));
    list.current?.querySelector<HTMLElement>(':scope > .row > button')?.focus();
    toast(`The ${noun} is removed from the draft.`, () => update((now) => now.toSpliced(index, 0, restore(row, now))));
  }

  return (
    <div ref={list} className="stack">
      {form.errors[name] && <Notice tone="error">{form.errors[name]}</Notice>}
      {rows.map((value, index) => {
        const [id, which] = [idOf(value), `${noun} ${index + 1}`];
        return (
          <fieldset key={id} className={styles.entry}>
            <legend>{which.replace(/^./, (first) => first.toUpperCase())}</legend>
            <div className={styles.moves}>
              <Button
                variant="quiet"
                icon={ArrowUp}
                aria-label={`Move ${which} up`}
                disabled={index === 0}
                onClick={() => move(value, index, index - 1)}
              />
              <Button
                variant="quiet"
                icon={ArrowDown}
                aria-label={`Move ${which} down`}
                disabled={index === rows.length - 1}
                onClick={() => move(value, index, index + 1)}
              />
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={`Remove ${which}`}
                onClick={() => remove(value, index)}
              />
            </div>
            <div className="stack">
              {children({
                value,
                errorOf: (part) => form.errors[`${name}.${index}.${part}`],
                change: (parts) => update((now) => now.map((row) => (idOf(row) === id ? changed(row, parts) : row))),
              })}
            </div>
          </fieldset>
        );
      })}
      <div className="row">
        <Button icon={Plus} disabled={rows.length >= most} onClick={add}>{`Add a ${noun}`}</Button>
        {rows.length >= most && <span className="muted">{`An event can have ${most}.`}</span>}
      </div>
    </div>
  );
}

type PartProps = { row: Row; part: string; label: string; hint?: string; type?: 'url' };

export function Part({ row, part, ...rest }: PartProps): ReactNode {
  return (
    <Input
      {...rest}
      error={row.errorOf(part)}
      value={textOf(row.value[part])}
      onChange={({ target }) => row.change({ [part]: target.value || null })}
    />
  );
}
