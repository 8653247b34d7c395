import type { ReactNode } from 'react';
import { Screen, type ScreenProps } from '#client/console/ui/screen.tsx';

const TABS = [
  { to: '/admin', label: 'Staff' },
  { to: '/admin/deliveries', label: 'Deliveries' },
  { to: '/admin/audit', label: 'Audit log' },
];

export function AdminScreen(props: Pick<ScreenProps, 'about' | 'actions' | 'children'>): ReactNode {
  return <Screen {...props} title="Admin" tabs={TABS} />;
}
