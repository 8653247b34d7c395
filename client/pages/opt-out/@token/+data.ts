import type { PageContextServer } from 'vike/types';
import type { OptOut } from '#shared/contracts/opt-out.ts';
import { statusOf, type Read } from '#shared/core-reader.ts';

export type Data = Read<OptOut>;

export async function data(pageContext: PageContextServer): Promise<Data> {
  const read = await pageContext.core.optOut(pageContext.routeParams.token ?? '');
  pageContext.status = statusOf(read);
  return read;
}
