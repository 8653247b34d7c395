import type { PageContextServer } from 'vike/types';
import type { CancellationAnswer } from '#shared/contracts/answers.ts';
import { statusOf, type Read } from '#shared/core-reader.ts';

export type Data = Read<CancellationAnswer>;

export async function data(pageContext: PageContextServer): Promise<Data> {
  const read = await pageContext.core.cancellation(pageContext.routeParams.token ?? '');
  pageContext.status = statusOf(read);
  return read;
}
