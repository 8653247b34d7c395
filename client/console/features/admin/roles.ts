import type { StaffRole } from '#shared/contracts/staff.ts';

export const ROLES: { role: StaffRole; name: string; may: string }[] = [
  { role: 'marketing', name: 'Marketing', may: 'Events, news, guests and results' },
  { role: 'sales', name: 'Sales', may: 'Leads, people and results; reads guest lists' },
  { role: 'door', name: 'Door', may: 'Checks guests in, at the events whose Door tab lists them' },
  { role: 'admin', name: 'Admin', may: 'Everything, with staff and erasure' },
];
