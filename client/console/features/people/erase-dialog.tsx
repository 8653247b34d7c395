import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { Erasure } from '#shared/contracts/operator-records.ts';
import { call } from '#client/console/api/call.ts';
import { queryClient } from '#client/console/api/queries.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Checkbox } from '#client/console/ui/field.tsx';
import { requestWords } from '#client/console/ui/lead-words.ts';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, GUEST_STATES } from '#client/console/ui/words.tsx';

function whatGoes(going: Erasure): string[] {
  const amounts: [count: number, one: string, many: string][] = [
    [going.notes, 'staff note about them', 'staff notes about them'],
    [going.deliveries, 'record of a mail or notice, sent or waiting', 'records of mail and notices, sent or waiting'],
    [going.mail_files, 'stored copy of a mail', 'stored copies of mail'],
    [
      going.mentions,
      'mention of their address in someone else’s message',
      'mentions of their address in other people’s messages',
    ],
    [
      going.old_texts,
      'preview or earlier version of a page with their address',
      'previews or earlier versions of pages with their address',
    ],
  ];
  return [
    ...going.registrations.map(
      ({ event_title, status }) => `Registration for ${event_title} (${GUEST_STATES[status][0].toLowerCase()})`,
    ),
    ...going.leads.map(requestWords),
    ...amounts.filter(([count]) => count > 0).map((amount) => counted(...amount)),
  ];
}

export function EraseDialog({
  email,
  going,
  onClose,
}: {
  email: string;
  going: Erasure;
  onClose: () => void;
}): ReactNode {
  const navigate = useNavigate();
  const [isSure, setSure] = useState(false);
  const erase = useMutation({
    mutationFn: () => call<Erasure>('POST', '/erasures', { body: { email, dry_run: false } }),
    gcTime: 0,
    async onSuccess() {
      // Forgotten, not read again: until then, other screens would still show them.
      queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== '/session' });
      toast('They have been erased.');
      await navigate({ to: '/people', replace: true });
    },
  });
  const offers =
    going.seats_offered > 0 &&
    `, and mails an offer to ${counted(going.seats_offered, 'person', 'people')} on the waiting list`;
  return (
    <Dialog
      title="Erase this person"
      onClose={onClose}
      error={erase.error?.message}
      submit={{
        label: 'Erase them for good',
        danger: true,
        disabled: !isSure,
        busy: erase.isPending,
        onSubmit: () => erase.mutate(),
      }}
    >
      <p>
        All of this goes for <strong>{email}</strong>:
      </p>
      <ul>
        {whatGoes(going).map((words, index) => (
          <li key={index}>{words}</li>
        ))}
      </ul>
      {going.seats_freed > 0 && (
        <Notice tone="warning">
          It frees {counted(going.seats_freed, 'seat')}
          {offers}.
        </Notice>
      )}
      <p className="muted">Copies in backups, exports, inboxes and your CRM are not reached from here.</p>
      <Checkbox
        label="I understand that this cannot be undone"
        checked={isSure}
        onChange={({ target }) => setSure(target.checked)}
      />
    </Dialog>
  );
}
