import { Download } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Results } from '#shared/contracts/results.ts';
import { withQuery } from '#client/console/api/call.ts';
import { useRead } from '#client/console/api/queries.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Select } from '#client/console/ui/field.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { GUEST_STATES } from '#client/console/ui/words.tsx';
import { people } from './words.tsx';

type ExportProps = { slug: string; shown: RegistrationStatus | undefined; onClose: () => void };

const BY_ATTENDANCE: Partial<Record<string, { attended: string }>> = {
  attended: { attended: 'yes' },
  absent: { attended: 'no' },
};

export function ExportDialog({ slug, shown, onClose }: ExportProps): ReactNode {
  const [status, setStatus] = useState<string>(shown ?? '');
  const [consent, setConsent] = useState('');
  const results = useRead<Results>(`/events/${encodeURIComponent(slug)}/results`);
  const consents = results.data?.consents ?? [];
  const chosen = consents.find(({ key }) => key === consent);
  const link = (format: string): string =>
    withQuery('/api/exports/registrations', { event: slug, ...(BY_ATTENDANCE[status] ?? { status }), consent, format });
  return (
    <Dialog title="Export guests" onClose={onClose} error={results.error?.message}>
      <Select
        label="Who"
        hint="A search does not narrow an export."
        value={status}
        onChange={({ target }) => setStatus(target.value)}
      >
        <option value="">Everyone but open requests and invitations</option>
        <option value="all">Everyone, with open requests and invitations</option>
        <option value="attended">Attended</option>
        <option value="absent">Confirmed, but did not attend</option>
        {Object.entries(GUEST_STATES).map(([value, [words]]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </Select>
      {consents.length > 0 && (
        <Select
          label="Only those who agreed to"
          hint="Choose a consent for a list that you hand to someone else, such as a sponsor."
          value={consent}
          onChange={({ target }) => setConsent(target.value)}
        >
          <option value="">No limit: for our own use</option>
          {consents.map(({ key, wordings }) => (
            <option key={key} value={key}>
              {wordings[0]}
            </option>
          ))}
        </Select>
      )}
      {chosen && (
        <Notice tone={chosen.wordings.length > 1 ? 'warning' : 'info'}>
          {`${people(chosen.people)} with a verified address agreed to “${chosen.wordings.join('” or “')}”, and did not withdraw. The file leaves out their other answers and where they came from.`}
          {chosen.wordings.length > 1 && ' The wording has changed: the file shows who agreed to which.'}
        </Notice>
      )}
      <div className="row">
        <ButtonLink variant="main" icon={Download} href={link('xlsx')} download>
          Download for Excel
        </ButtonLink>
        <ButtonLink href={link('csv')} download>
          Download as CSV
        </ButtonLink>
      </div>
    </Dialog>
  );
}
