import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { ImportProgress, ImportReport } from '#shared/contracts/guests.ts';
import { IMPORT_BYTES, IMPORT_LIMITS } from '#shared/rules/guest-limits.ts';
import { useChange, useEvents } from '#client/console/api/queries.ts';
import { useParam } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Checkbox, Select } from '#client/console/ui/field.tsx';
import { FileDrop } from '#client/console/ui/file-drop.tsx';
import { Facts, Panel, Screen } from '#client/console/ui/screen.tsx';
import { Loading, Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';
import { countOf, ImportRows } from './import-rows.tsx';
import { sendImport } from './send-import.ts';
import { FIELD_NAMES, seatsSaid } from './words.tsx';

type Chosen = { file: Blob; name: string; sheet?: string };
type ReviewProps = { slug: string; chosen: Chosen; plan: ImportReport; onCheck: (chosen: Chosen) => void };

const HINT = `Excel (.xlsx) or CSV, up to ${IMPORT_LIMITS.megabytes} MB and ${counted(IMPORT_LIMITS.rows, 'row')}. It needs a column of names and one of email addresses, headed in English or Indonesian. You see what would happen before anything changes.`;

const confirmedSaid = (report: ImportReport): string =>
  `Confirmed ${counted(countOf(report, 'add', 'confirm'), 'guest')}.`;

function Shortfall({ plan, lacking }: { plan: ImportReport; lacking: number }): ReactNode {
  return (
    <Notice tone="warning">
      {`The event is ${counted(lacking, 'seat')} short: ${seatsSaid(plan.seats)}. If you raise the capacity, the new seats go to these guests and not to the waiting list.`}
    </Notice>
  );
}

function Review({ slug, chosen, plan, onCheck }: ReviewProps): ReactNode {
  const [mail, setMail] = useState(true);
  const [progress, setProgress] = useState<ImportProgress>();
  const lacking = countOf(plan, 'no_seat');
  const capacity = Math.max(plan.seats.capacity ?? 0, plan.seats.taken) + lacking;
  const run = useChange(async () => {
    const options = {
      sheet: chosen.sheet,
      mail,
      raise_capacity: lacking > 0,
      up_to: lacking > 0 ? capacity : undefined,
    };
    const done = await sendImport(slug, chosen.file, options, setProgress);
    // Here, so that it is said on whichever screen is open by then.
    toast(confirmedSaid(done));
    return done;
  });
  if (run.data) {
    const left = countOf(run.data, 'no_seat');
    return (
      <>
        <Notice
          tone={left > 0 ? 'warning' : 'success'}
          action={<ButtonLink to={`/events/${slug}/guests`}>See the guests</ButtonLink>}
        >
          {confirmedSaid(run.data)}
          {left > 0 && ` Visitors took the last seats meanwhile. Choose the file again for the other ${left}.`}
        </Notice>
        <ImportRows key="done" report={run.data} />
      </>
    );
  }

  const coming = countOf(plan, 'add', 'confirm', 'no_seat');
  const deed = `${mail ? 'Confirm and mail' : 'Confirm'} ${counted(coming, 'guest')}`;
  const read = plan.columns.flatMap(({ heading, field }) =>
    field ? [[FIELD_NAMES[field] ?? field, `“${heading}”`] as const] : [],
  );
  const unread = plan.columns.flatMap(({ heading, field }) => (field ? [] : `“${heading}”`));
  return (
    <>
      <Panel title={`What is in ${chosen.name}`}>
        {plan.sheets.length > 1 && (
          <Select
            label="Sheet"
            hint="Several sheets list guests. One is imported at a time."
            value={plan.sheet ?? ''}
            disabled={run.isPending}
            onChange={({ target }) => onCheck({ ...chosen, sheet: target.value })}
          >
            {plan.sheets.map((sheet) => (
              <option key={sheet} value={sheet}>
                {sheet}
              </option>
            ))}
          </Select>
        )}
        <Facts of={{ ...Object.fromEntries(read), 'Not read': unread.join(', ') }} />
        {lacking > 0 && <Shortfall plan={plan} lacking={lacking} />}
        {coming === 0 ? (
          <Notice>There is nobody new in this list.</Notice>
        ) : (
          <>
            <Checkbox
              label="Mail each of them a confirmation with the invite"
              checked={mail}
              disabled={run.isPending}
              onChange={({ target }) => setMail(target.checked)}
            />
            <div className="row">
              <Button variant="main" busy={run.isPending} onClick={() => run.mutate()}>
                {lacking > 0 ? `Raise the capacity to ${capacity.toLocaleString('en')}, ${deed.toLowerCase()}` : deed}
              </Button>
            </div>
          </>
        )}
        {run.isPending && (
          <label>
            Importing. You can leave this screen, and it will go on.
            <progress className={styles.progress} value={progress?.done} max={progress?.total} />
          </label>
        )}
        {run.error && (
          <Notice tone="error" action={<Button onClick={() => onCheck(chosen)}>Check the file again</Button>}>
            {run.error.message}
          </Notice>
        )}
      </Panel>
      <ImportRows report={plan} />
    </>
  );
}

export function ImportScreen(): ReactNode {
  const slug = useParam('slug');
  const title = useEvents().data?.data.find((event) => event.slug === slug)?.title;
  const check = useMutation({
    async mutationFn(given: Chosen) {
      // A copy, so that what is imported is what was shown, even if the file is saved again meanwhile.
      const isTooLarge = given.file.size > IMPORT_BYTES;
      const chosen = { ...given, file: isTooLarge ? given.file : new Blob([await given.file.arrayBuffer()]) };
      return { chosen, plan: await sendImport(slug, chosen.file, { sheet: chosen.sheet, dry_run: true }) };
    },
  });
  return (
    <Screen title="Import guests" about={title} back={{ to: `/events/${slug}/guests`, label: 'Guests' }}>
      <FileDrop hint={HINT} error={check.error?.message} onFile={(file) => check.mutate({ file, name: file.name })} />
      {check.isPending && <Loading />}
      {check.data && (
        <div className={`stack ${styles.typed}`}>
          <Review slug={slug} {...check.data} onCheck={check.mutate} />
        </div>
      )}
    </Screen>
  );
}
