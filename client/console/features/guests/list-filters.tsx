import type { ReactNode } from 'react';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { GuestList, GuestSearch, InvitationFate } from '#shared/contracts/guests.ts';
import type { View } from '#client/console/ui/address.ts';
import { GUEST_STATES } from '#client/console/ui/words.tsx';
import { Filters } from '#client/console/ui/filters.tsx';

const STATUSES = Object.keys(GUEST_STATES) as RegistrationStatus[];
const FATE_WORDS: Record<InvitationFate, string> = {
  open: 'No answer yet',
  accepted: 'Accepted',
  turned_down: 'Turned it down',
  expired: 'Let it expire',
  ended: 'Withdrawn or ended',
};
const FATES = Object.keys(FATE_WORDS) as InvitationFate[];
const INVITED = 'invited';

type Chosen = Pick<GuestSearch, 'status' | 'invitation'>;

export const filtersIn = ({ status, answer }: View): Chosen =>
  status === INVITED
    ? { invitation: FATES.find((each) => each === answer) ?? 'any' }
    : { status: STATUSES.find((each) => each === status) };

const sum = (counts: Record<string, number>): number => Object.values(counts).reduce((total, count) => total + count);

type Props = Chosen & { list: GuestList; onChange: (view: View) => void };

export function ListFilters({ list: { counts, invitations }, status, invitation, onChange }: Props): ReactNode {
  return (
    <>
      <Filters
        label="Status"
        chosen={invitation ? INVITED : status}
        onChoose={(chosen) => onChange({ status: chosen, answer: undefined })}
        of={[
          { value: undefined, label: 'Everyone', count: sum(counts) },
          ...STATUSES.map((value) => ({ value, label: GUEST_STATES[value][0], count: counts[value] })),
          { value: INVITED, label: 'Invited', count: sum(invitations) },
        ]}
      />
      {invitation && (
        <Filters
          label="Answer to the invitation"
          chosen={invitation === 'any' ? undefined : invitation}
          onChoose={(answer) => onChange({ answer })}
          of={[
            { value: undefined, label: 'All invitations', count: sum(invitations) },
            ...FATES.map((value) => ({ value, label: FATE_WORDS[value], count: invitations[value] })),
          ]}
        />
      )}
    </>
  );
}
