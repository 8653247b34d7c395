import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide';
import type { ReactNode } from 'react';
import type { ApiError } from '../api/call.ts';
import { Empty, Loaded } from './states.tsx';

/** As `Loaded`, for one record. When it has gone, what was read of it goes too, and trying again is not offered. */
export function Found<Answer>({
  read,
  children,
}: {
  read: UseQueryResult<Answer, ApiError>;
  children: (answer: Answer) => ReactNode;
}): ReactNode {
  if (read.error?.status === 404) return <Empty icon={SearchX} title={read.error.message} />;
  return <Loaded read={read}>{children}</Loaded>;
}
