import type { PageContextServer } from 'vike/types';
import type { Joining } from '#shared/contracts/guest-pages.ts';
import { statusOf, type Read } from '#shared/core-reader.ts';

export type Data = Read<Joining>;

export async function data(pageContext: PageContextServer): Promise<Data> {
  const read = await pageContext.core.joining(pageContext.routeParams.token ?? '');
  pageContext.status = statusOf(read);
  return read;
}
