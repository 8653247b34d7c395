import type { ReactNode } from 'react';
import { Input } from '#client/console/ui/field.tsx';
import { counted } from '#client/console/ui/words.tsx';
import { textOf } from '#shared/rules/page-fields.ts';
import { FileButton } from '../file-button.tsx';
import { rowsOf, type Form } from '../form.ts';
import pageStyles from '../pages.module.css';
import { LABELS } from '../staff-words.ts';
import { Group } from './group.tsx';
import { Part, RowList, type Row } from './row-list.tsx';

function Material({ row }: { row: Row }): ReactNode {
  const id = textOf(row.value.file_id);
  return (
    <>
      <div className={pageStyles.pair}>
        <Part row={row} part="label" label="What it is" hint="Such as Slides or Recording." />
        {!id && <Part row={row} part="url" type="url" label="Its link" hint="Or choose a PDF instead." />}
      </div>
      <div className="row">
        {id && (
          <a href={`/api/files/${id}`} download>
            Download the PDF
          </a>
        )}
        <FileButton
          kind="pdf"
          noun="PDF"
          hasFile={id !== ''}
          onChange={(file_id) => row.change({ file_id, url: null })}
        />
      </div>
    </>
  );
}

export function Afterwards({ form }: { form: Form }): ReactNode {
  const { fields, errors, onChange } = form;
  const [materials, hours] = [rowsOf(fields.materials).length, Number(fields.certificate_hours ?? 0)];
  return (
    <Group
      title="Afterwards"
      said={[materials > 0 && counted(materials, 'material'), hours > 0 && `Certificate for ${counted(hours, 'hour')}`]}
      whenUnset="Nothing is sent"
    >
      <p className="muted">
        Slides and recordings are mailed once to each confirmed guest, as soon as the event is over and has any. They
        are never on the public page.
      </p>
      <RowList form={form} name="materials" noun="material" blank={() => ({ label: null, file_id: null, url: null })}>
        {(row) => <Material row={row} />}
      </RowList>
      <Input
        type="number"
        min={0}
        step="any"
        label={LABELS.certificate_hours}
        hint="Leave it empty for no certificate of attendance."
        error={errors.certificate_hours}
        defaultValue={textOf(fields.certificate_hours)}
        onChange={({ target }) => onChange({ certificate_hours: target.value === '' ? null : target.valueAsNumber })}
      />
    </Group>
  );
}
