import type { ReactNode } from 'react';
import { Advisory } from '#client/features/services/advisory.tsx';

export function Page(): ReactNode {
  return <Advisory />;
}
