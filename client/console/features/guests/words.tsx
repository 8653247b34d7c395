import type { ReactNode } from 'react';
import type { Guest, Seats } from '#shared/contracts/guests.ts';
import { counted, standingOf, State } from '#client/console/ui/words.tsx';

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

export function GuestState({ guest }: { guest: Guest }): ReactNode {
  return <State of={standingOf(guest)} />;
}

export const people = (count: number): string => counted(count, 'person', 'people');

export function seatsSaid({ taken, capacity }: Seats): string {
  if (capacity === null) return `${counted(taken, 'seat')} taken, no limit`;
  return `${taken.toLocaleString('en')} of ${counted(capacity, 'seat')} taken`;
}
