import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { ListedEvent } from '#shared/contracts/operator-content.ts';
import { ApiError, call } from './call.ts';

const isPassing = (error: Error): boolean => error instanceof ApiError && (error.status === 0 || error.status >= 500);

// By default a button turns busy on a timer, which the second click of a double click can overtake.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    // Offline, a call fails and says so, where the default would wait in silence.
    queries: {
      retry: (failures, error) => failures < 1 && isPassing(error),
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    mutations: { networkMode: 'always' },
  },
});

type ReadOptions = {
  /** Reads again so often, in milliseconds, while the screen is in view. */
  every?: number;
  /** Shows the last answer until that for a new path comes, as when a filter changes. */
  keepLast?: boolean;
};

/** Reads nothing while `path` is undefined. */
export function useRead<Answer>(
  path: string | undefined,
  { every, keepLast }: ReadOptions = {},
): UseQueryResult<Answer, ApiError> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => call<Answer>('GET', path ?? '', { signal, passive: true }),
    enabled: path !== undefined,
    refetchInterval: every,
    placeholderData: keepLast ? keepPreviousData : undefined,
  });
}

/** A change. Whatever the screen has read is read again after it. */
export function useChange<Answer, Input = void>(
  send: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, ApiError, Input> {
  return useMutation({ mutationFn: send, onSuccess: () => queryClient.invalidateQueries() });
}

/** Drafts too, each after the event at its slug. */
export function useEvents(options?: ReadOptions): UseQueryResult<{ data: ListedEvent[] }, ApiError> {
  return useRead('/events?status=all', options);
}
