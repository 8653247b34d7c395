import type { ReactNode } from 'react';
import { Training } from '#client/features/services/training.tsx';

export function Page(): ReactNode {
  return <Training />;
}
