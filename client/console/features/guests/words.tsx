import type { ReactNode } from 'react';
import type { Guest, Seats } from '#shared/contracts/guests.ts';
import { Badge } from '#client/console/ui/states.tsx';
import { counted, GUEST_STATES, State } from '#client/console/ui/words.tsx';

export const FIELD_NAMES: Partial<Record<string, string>> = {
  full_name: 'Name',
  first_name: 'First name',
  middle_name: 'Middle name',
  last_name: 'Last name',
  email: 'Email',
  company: 'Company',
  job_title: 'Job title',
  phone: 'Phone',
  status: 'Status',
};

const ENDINGS: Partial<Record<string, string>> = {
  remove: 'Removed',
  transfer: 'Seat passed on',
  readdress: 'Address corrected',
  release: 'Released',
  bounce: 'No such mailbox',
};

export function GuestState({ guest: { status, ended_by } }: { guest: Guest }): ReactNode {
  const ending = ENDINGS[ended_by ?? ''];
  return ending ? <Badge>{ending}</Badge> : <State of={GUEST_STATES[status]} />;
}

export function seatsSaid({ taken, capacity }: Seats): string {
  if (capacity === null) return `${counted(taken, 'seat')} taken, no limit`;
  return `${taken.toLocaleString('en')} of ${counted(capacity, 'seat')} taken`;
}
