import { useId, useState, type ReactNode } from 'react';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Checkbox, Input, Select } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import type { ListedArticle } from '#shared/contracts/operator-content.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { FileButton } from './file-button.tsx';
import { attendanceOf, type Form } from './form.ts';
import styles from './pages.module.css';
import { LABELS } from './staff-words.ts';

type One = { form: Form; name: keyof typeof LABELS; hint?: string };

export function Words({
  form: { fields, errors, onChange },
  name,
  ...rest
}: One & { type?: 'url'; list?: string }): ReactNode {
  return (
    <Input
      {...rest}
      label={LABELS[name]}
      error={errors[name]}
      value={textOf(fields[name])}
      onChange={({ target }) => onChange({ [name]: target.value || null })}
    />
  );
}

/** In the site's zone, whatever the browser's. */
export function Moment({ form: { fields, errors, onChange }, name, hint }: One): ReactNode {
  const zone = useSession().site.time_zone;
  const [first] = useState(() => (fields[name] ? formatInZone(textOf(fields[name]), zone, 'YYYY-MM-DDTHH:mm') : ''));
  // A year passes through 0002 and 0020 as it is typed.
  const instantOf = (shown: string): string | null =>
    /^(?:19[7-9]|2[01]\d)\d-/.test(shown) ? fromWallClock(shown, zone).toISOString() : null;
  return (
    <Input
      type="datetime-local"
      label={LABELS[name]}
      hint={hint}
      error={errors[name]}
      min="1970-01-01T00:00"
      max="2199-12-31T23:59"
      defaultValue={first}
      onChange={({ target }) => onChange({ [name]: instantOf(target.value) })}
    />
  );
}

function Zone(): ReactNode {
  const place = useSession().site.time_zone.split('/').at(-1)?.replaceAll('_', ' ');
  return <p className="muted">{`Times are ${place} time.`}</p>;
}

export function EventFields({ form }: { form: Form }): ReactNode {
  const { fields, errors, onChange } = form;
  const attendance = attendanceOf(fields);
  return (
    <>
      <Panel title="When and where">
        <Zone />
        <Moment form={form} name="event_date" />
        <Moment form={form} name="end_date" hint="Optional." />
        <Select
          label={LABELS.event_type}
          error={errors.event_type}
          value={attendance}
          onChange={({ target }) =>
            onChange({
              event_type: target.value === 'online' ? 'online' : 'offline',
              hybrid: target.value === 'hybrid',
            })
          }
        >
          <option value="offline">In person</option>
          <option value="online">Online</option>
          <option value="hybrid">In person and online</option>
        </Select>
        {attendance !== 'online' && (
          <>
            <Words form={form} name="event_location" />
            <Words form={form} name="map_url" type="url" hint="Optional." />
          </>
        )}
        {attendance !== 'offline' && (
          <Words form={form} name="join_url" type="url" hint="Only confirmed guests get it." />
        )}
      </Panel>
      <Panel title="Registration">
        <Moment form={form} name="publish_date" hint="Optional. A later date keeps the event hidden until then." />
        <Moment
          form={form}
          name="registration_deadline"
          hint="As late as the end, to let people join after the start."
        />
        <Input
          type="number"
          min={1}
          label={LABELS.max_participants}
          hint="Leave it empty for no limit."
          error={errors.max_participants}
          defaultValue={textOf(fields.max_participants)}
          onChange={({ target }) => onChange({ max_participants: target.value === '' ? null : target.valueAsNumber })}
        />
        <Checkbox
          label="Keep a waiting list when it is full"
          checked={fields.waitlist === true}
          onChange={({ target }) => onChange({ waitlist: target.checked })}
        />
      </Panel>
    </>
  );
}

export function ArticleFields({ form }: { form: Form }): ReactNode {
  const list = useId();
  const articles = useRead<{ data: ListedArticle[] }>('/news?status=all').data?.data ?? [];
  const categories = new Set(articles.filter(({ state }) => state !== 'draft').map(({ category }) => category));
  return (
    <Panel title="Publishing">
      <Words form={form} name="category" list={list} hint="Choose one, or type a new one." />
      <datalist id={list}>
        {[...categories].toSorted().map((category) => (
          <option key={category}>{category}</option>
        ))}
      </datalist>
      <Moment form={form} name="publish_date" hint="A later date schedules it: it stays hidden until then." />
      <Zone />
    </Panel>
  );
}

export function Cover({ form: { fields, errors, onChange } }: { form: Form }): ReactNode {
  const id = textOf(fields.image_id);
  return (
    <Panel title="Cover">
      {id ? (
        <img alt="The cover" src={`/api/files/${id}`} className={styles.cover} />
      ) : (
        <p className="muted">Shown on its page, in lists and when it is shared. A wide picture suits best.</p>
      )}
      <FileButton
        kind="picture"
        noun="cover"
        hasFile={id !== ''}
        error={errors.image_id}
        onChange={(image_id) => onChange({ image_id })}
      />
    </Panel>
  );
}
