import { Fragment, type ReactNode } from 'react';
import type { Corrected, Correction, PersonPage } from '#shared/contracts/people.ts';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Checkbox, Input } from '#client/console/ui/field.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted } from '#client/console/ui/words.tsx';
import { DETAIL_LABELS, DETAILS } from './details.ts';

export function CorrectDialog({ person, onClose }: { person: PersonPage; onClose: () => void }): ReactNode {
  const { data, details } = person;
  const correct = useChange((body: Correction) => call<Corrected>('POST', `/people/${data.id}/correct`, { body }));

  // Only what was touched is sent, so that mending a name does not overwrite an earlier job title.
  function onSubmit(values: FormData): void {
    const touched = DETAILS.filter(
      (detail) => values.get(detail) !== (details[detail][0] ?? '') || values.has(`${detail}-everywhere`),
    );
    correct.mutate(Object.fromEntries(touched.map((detail) => [detail, values.get(detail)])), {
      onSuccess({ registrations, leads }) {
        toast(`Corrected in ${counted(registrations + leads, 'record')}.`);
        onClose();
      },
    });
  }

  const { error } = correct;
  return (
    <Dialog
      title="Correct their details"
      onClose={onClose}
      error={DETAILS.some((detail) => error?.fields[detail]) ? undefined : error?.message}
      submit={{
        label: `Correct ${counted(data.registrations.length + data.leads.length, 'record')}`,
        busy: correct.isPending,
        onSubmit,
      }}
    >
      <p>What you change here changes in every registration and request of {data.email}. Nobody is mailed.</p>
      {DETAILS.map((detail) => {
        const [latest, ...earlier] = details[detail];
        return (
          <Fragment key={detail}>
            <Input
              label={DETAIL_LABELS[detail]}
              name={detail}
              type={detail === 'phone' ? 'tel' : 'text'}
              autoComplete="off"
              defaultValue={latest}
              error={error?.fields[detail]}
            />
            {earlier.length > 0 && (
              <Checkbox
                name={`${detail}-everywhere`}
                label={`Even if unchanged, use it in place of: ${earlier.join('; ')}`}
              />
            )}
          </Fragment>
        );
      })}
    </Dialog>
  );
}
