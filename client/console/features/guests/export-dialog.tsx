import { Download } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import { withQuery } from '#client/console/api/call.ts';
import { ButtonLink } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Select } from '#client/console/ui/field.tsx';
import { GUEST_STATES } from '#client/console/ui/words.tsx';

type ExportProps = { slug: string; shown: RegistrationStatus | undefined; onClose: () => void };

export function ExportDialog({ slug, shown, onClose }: ExportProps): ReactNode {
  const [status, setStatus] = useState<string>(shown ?? 'all');
  const link = (format: string): string => withQuery('/api/exports/registrations', { event: slug, status, format });
  return (
    <Dialog title="Export guests" onClose={onClose}>
      <Select
        label="Who"
        hint="A search does not narrow an export."
        value={status}
        onChange={({ target }) => setStatus(target.value)}
      >
        <option value="all">Everyone</option>
        {Object.entries(GUEST_STATES).map(([value, [words]]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </Select>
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
