import type { ReactNode } from 'react';
import { Checkbox, Input, Select, TextArea } from '#client/console/ui/field.tsx';
import { counted } from '#client/console/ui/words.tsx';
import type { Editing } from '#shared/contracts/editing.ts';
import type { FieldRow } from '#shared/contracts/source.ts';
import { keyFor } from '#shared/rules/event-options.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { hasOptions, linesOf, rowsOf, type Form } from '../form.ts';
import { Group } from './group.tsx';
import styles from './options.module.css';
import { RowList, type Row } from './row-list.tsx';

const keysOf = (rows: FieldRow[]): string[] => rows.map(({ key }) => textOf(key));

function Question({ row, taken, hasAnswers }: { row: Row; taken: string[]; hasAnswers: boolean }): ReactNode {
  const { value, errorOf, change } = row;
  const isConsent = value.type === 'consent';
  // Its key follows its words until it is published, after which it is among the taken and matches no words.
  const reword = (label: string): void =>
    change({
      label,
      ...((!value.key || value.key === keyFor(textOf(value.label), taken)) && { key: keyFor(label, taken) }),
    });
  return (
    <>
      <div className={styles.asking}>
        <Input
          label={isConsent ? 'What they agree to' : 'What you ask'}
          hint={isConsent ? 'Say who gets what. The box is never ticked for them.' : undefined}
          error={errorOf('label') ?? errorOf('key')}
          value={textOf(value.label)}
          onChange={({ target }) => reword(target.value)}
        />
        <Select
          label="Kind of answer"
          value={textOf(value.type)}
          onChange={({ target }) => change({ type: target.value })}
        >
          <option value="text">Their own words</option>
          <option value="choice">One choice</option>
          <option value="choices">Several choices</option>
          <option value="consent">A consent</option>
        </Select>
      </div>
      {hasOptions(value) && (
        <TextArea
          label="Choices"
          hint="One to a line."
          rows={4}
          error={errorOf('options')}
          value={linesOf(value.options).join('\n')}
          onChange={({ target }) => change({ options: target.value.split('\n') })}
        />
      )}
      <Checkbox
        label={isConsent ? 'They must agree in order to register' : 'They must answer'}
        checked={value.required === true}
        onChange={({ target }) => change({ required: target.checked })}
      />
      {hasAnswers && (
        <p className="muted">
          {isConsent
            ? 'People have agreed to this, and stay on its list if you reword it. For a different purpose, add a new consent.'
            : 'People have answered this. Their answers are kept if you change or remove it.'}
        </p>
      )}
    </>
  );
}

export function Questions({ form, editing }: { form: Form; editing: Editing }): ReactNode {
  const rows = rowsOf(form.fields.questions);
  const answered = editing.answered_keys ?? [];
  const published = [...answered, ...keysOf(rowsOf(editing.page?.fields.questions))];
  const takenBeside = (own?: FieldRow): string[] => [...published, ...keysOf(rows.filter((row) => row !== own))];
  const consents = rows.filter(({ type }) => type === 'consent').length;
  return (
    <Group
      title="Questions"
      said={[
        rows.length > consents && counted(rows.length - consents, 'question'),
        consents > 0 && counted(consents, 'consent'),
      ]}
      whenUnset="Only the usual details"
    >
      <p className="muted">Asked on the form, after the usual details. Each is a column in the export.</p>
      <RowList
        form={form}
        name="questions"
        noun="question"
        blank={() => ({ key: keyFor('', takenBeside()), label: '', type: 'text', options: [], required: false })}
        restore={(row, others) =>
          keysOf(others).includes(textOf(row.key))
            ? { ...row, key: keyFor(textOf(row.label), [...published, ...keysOf(others)]) }
            : row
        }
      >
        {(row) => (
          <Question row={row} taken={takenBeside(row.value)} hasAnswers={answered.includes(textOf(row.value.key))} />
        )}
      </RowList>
    </Group>
  );
}
