import { CalendarDays, Contact, DoorOpen, Inbox, LayoutDashboard, Newspaper, Settings, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import { DOOR_PATH } from '#shared/console-marks.ts';
import type { StaffRole } from '#shared/contracts/staff.ts';

/** Beside an admin, who sees everything. */
type Roles = { roles: StaffRole[] };
export type ScreenRoute = Roles & { path: string; load: () => Promise<() => ReactNode> };

export const MENU: (Roles & { to: string; label: string; icon: IconNode })[] = [
  { to: '/', label: 'Overview', icon: LayoutDashboard, roles: ['marketing', 'sales'] },
  { to: '/events', label: 'Events', icon: CalendarDays, roles: ['marketing', 'sales'] },
  { to: DOOR_PATH, label: 'Door', icon: DoorOpen, roles: ['marketing', 'door'] },
  { to: '/news', label: 'News', icon: Newspaper, roles: ['marketing'] },
  { to: '/leads', label: 'Leads', icon: Inbox, roles: ['sales'] },
  { to: '/people', label: 'People', icon: Contact, roles: ['sales'] },
  { to: '/admin', label: 'Admin', icon: Settings, roles: [] },
];

/** Each is loaded when it is first opened. */
export const SCREENS: ScreenRoute[] = [
  // Overview and results
  {
    path: '/',
    roles: ['marketing', 'sales'],
    load: async () => (await import('../features/overview/overview.tsx')).Overview,
  },
  {
    path: '/events/$slug/results',
    roles: ['marketing', 'sales'],
    load: async () => (await import('../features/results/results.tsx')).Results,
  },

  // Events and news
  {
    path: '/events',
    roles: ['marketing', 'sales'],
    load: async () => (await import('../features/pages/lists.tsx')).EventList,
  },
  {
    path: '/events/$slug',
    roles: ['marketing'],
    load: async () => (await import('../features/pages/page-screen.tsx')).EventDetails,
  },
  { path: '/news', roles: ['marketing'], load: async () => (await import('../features/pages/lists.tsx')).NewsList },
  {
    path: '/news/$slug',
    roles: ['marketing'],
    load: async () => (await import('../features/pages/page-screen.tsx')).ArticleDetails,
  },

  // Guests
  {
    path: '/events/$slug/guests',
    roles: ['marketing', 'sales'],
    load: async () => (await import('../features/guests/guest-list.tsx')).GuestListScreen,
  },
  {
    path: '/events/$slug/guests/import',
    roles: ['marketing'],
    load: async () => (await import('../features/guests/import-screen.tsx')).ImportScreen,
  },
  {
    path: '/events/$slug/guests/$id',
    roles: ['marketing', 'sales'],
    load: async () => (await import('../features/guests/guest-screen.tsx')).GuestScreen,
  },

  // Messages to guests
  {
    path: '/events/$slug/messages',
    roles: ['marketing'],
    load: async () => (await import('../features/messages/message-list.tsx')).MessageList,
  },
  {
    path: '/events/$slug/messages/$id',
    roles: ['marketing'],
    load: async () => (await import('../features/messages/message-screen.tsx')).MessageScreen,
  },

  // The door. Its own screen is another page.
  {
    path: '/events/$slug/door',
    roles: ['marketing'],
    load: async () => (await import('../features/door/door-tab.tsx')).DoorTab,
  },

  // Attendance
  {
    path: '/events/$slug/attendance',
    roles: ['marketing'],
    load: async () => (await import('../features/attendance/attendance-screen.tsx')).AttendanceScreen,
  },

  // Leads and people
  { path: '/leads', roles: ['sales'], load: async () => (await import('../features/leads/leads.tsx')).Leads },
  { path: '/leads/$id', roles: ['sales'], load: async () => (await import('../features/leads/lead.tsx')).Lead },
  { path: '/people', roles: ['sales'], load: async () => (await import('../features/people/people.tsx')).People },
  { path: '/people/$id', roles: ['sales'], load: async () => (await import('../features/people/person.tsx')).Person },
  {
    path: '/companies/$domain',
    roles: ['sales'],
    load: async () => (await import('../features/people/company.tsx')).Company,
  },

  // Admin
  { path: '/admin', roles: [], load: async () => (await import('../features/admin/staff.tsx')).Staff },
  {
    path: '/admin/deliveries',
    roles: [],
    load: async () => (await import('../features/admin/deliveries.tsx')).Deliveries,
  },
  { path: '/admin/audit', roles: [], load: async () => (await import('../features/admin/audit-log.tsx')).AuditLog },
];
