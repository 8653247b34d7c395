import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call, type ApiError } from './call.ts';

/** A read whose question goes in the body, since it may hold a name. The last answer stays until the next comes. */
export function usePostedRead<Answer>(path: string, body: object): UseQueryResult<Answer, ApiError> {
  return useQuery({
    queryKey: [path, body],
    queryFn: ({ signal }) => call<Answer>('POST', path, { body, signal, passive: true }),
    placeholderData: keepPreviousData,
  });
}
