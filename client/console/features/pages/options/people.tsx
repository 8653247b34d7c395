import type { ReactNode } from 'react';
import { counted } from '#client/console/ui/words.tsx';
import { textOf } from '#shared/rules/page-fields.ts';
import { FileButton } from '../file-button.tsx';
import { rowsOf, type Form } from '../form.ts';
import pageStyles from '../pages.module.css';
import { Group } from './group.tsx';
import styles from './options.module.css';
import { Part, RowList, type Row } from './row-list.tsx';

function Picture({ row, noun }: { row: Row; noun: 'photo' | 'logo' }): ReactNode {
  const part = `${noun}_id`;
  const id = textOf(row.value[part]);
  return (
    <div className="row">
      {id && <img alt={`The ${noun}`} src={`/api/files/${id}`} className={styles[noun]} />}
      <FileButton
        kind="picture"
        noun={noun}
        hasFile={id !== ''}
        error={row.errorOf(part)}
        onChange={(chosen) => row.change({ [part]: chosen })}
      />
    </div>
  );
}

export function People({ form }: { form: Form }): ReactNode {
  const [speakers, partners] = [rowsOf(form.fields.speakers).length, rowsOf(form.fields.partners).length];
  return (
    <Group
      title="Speakers and partners"
      said={[speakers > 0 && counted(speakers, 'speaker'), partners > 0 && counted(partners, 'partner')]}
      whenUnset="None"
    >
      <RowList form={form} name="speakers" noun="speaker" blank={() => ({ name: null, role: null, photo_id: null })}>
        {(row) => (
          <>
            <div className={pageStyles.pair}>
              <Part row={row} part="name" label="Name" />
              <Part row={row} part="role" label="Role" hint="Optional." />
            </div>
            <Picture row={row} noun="photo" />
          </>
        )}
      </RowList>
      <RowList form={form} name="partners" noun="partner" blank={() => ({ name: null, logo_id: null, url: null })}>
        {(row) => (
          <>
            <div className={pageStyles.pair}>
              <Part row={row} part="name" label="Name" />
              <Part row={row} part="url" type="url" label="Website" hint="Optional." />
            </div>
            <Picture row={row} noun="logo" />
          </>
        )}
      </RowList>
    </Group>
  );
}
