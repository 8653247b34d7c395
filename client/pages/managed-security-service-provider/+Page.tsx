import type { ReactNode } from 'react';
import { ManagedSecurity } from '#client/features/services/managed-security.tsx';

export function Page(): ReactNode {
  return <ManagedSecurity />;
}
