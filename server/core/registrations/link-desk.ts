// From the token in a request to its registration.
import { context } from '@opentelemetry/api';
import type { Request, Response } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { messages } from '#shared/messages.ts';
import { linkMessages } from '#shared/messages/links.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { createBatcher } from './batcher.ts';
import { readLink, type Link, type LinkResult } from './links.ts';
import type { LinkFacts } from './situation.ts';
import type { TokenPurpose } from './tokens.ts';

const MAX_WAITING = 2000;

const UNKNOWN: Partial<Record<TokenPurpose, string>> = {
  confirm: messages.confirmation.expiredOrInvalid,
  cancel: messages.cancellation.invalid,
};

type Act = (link: Link) => Promise<LinkResult | undefined>;
type Turn = { act: () => Promise<LinkResult | undefined>; response: Response };

/** Each throws a 404 for a token that is not ours, or whose registration has been erased. */
export type LinkDesk = {
  read: (request: Request, purpose: TokenPurpose) => Promise<LinkFacts>;
  use: (request: Request, response: Response, purpose: TokenPurpose, act: Act) => Promise<LinkResult>;
};

function unknownLink(purpose: TokenPurpose): never {
  throw new Failure('not_found', UNKNOWN[purpose] ?? linkMessages.unknown, { reason: 'link_unknown' });
}

export function createLinkDesk({ db, appSecret }: Core): LinkDesk {
  // An event's links wait for its lock here, one behind another, and not each on a connection that other events need.
  const inTurn = createBatcher<Turn, LinkResult | undefined>({
    run: (_eventId, turns) => Promise.all(turns.map(({ act }) => act())),
    affectsAll: () => true,
    isAbandoned: ({ response }) => response.closed,
    maxBatch: 1,
    maxWaiting: MAX_WAITING,
  });
  const idIn = async ({ params }: Request, purpose: TokenPurpose): Promise<string> =>
    (await openLink(db, appSecret, purpose, String(params.token))) ?? unknownLink(purpose);

  return {
    read: async (request, purpose) => (await readLink(db, await idIn(request, purpose))) ?? unknownLink(purpose),
    async use(request, response, purpose, act) {
      const id = await idIn(request, purpose);
      const link = await db
        .selectFrom('registrations')
        .select(['id', 'event_id'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (!link) return unknownLink(purpose);
      // Bound, because its turn comes in the context of whichever request is ahead of it.
      const bound = context.bind(context.active(), () => act(link));
      return (await inTurn(link.event_id, { act: bound, response })) ?? unknownLink(purpose);
    },
  };
}
