// From the token in a request to its registration.
import { context } from '@opentelemetry/api';
import type { Request, Response } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { LINK_MESSAGES, MESSAGES } from '#shared/catalogues.ts';
import { languageOf, type Language } from '#shared/language.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { createBatcher } from './batcher.ts';
import { readLink, type Link, type LinkResult } from './links.ts';
import type { LinkFacts } from './situation.ts';
import type { TokenPurpose } from './tokens.ts';

const MAX_WAITING = 2000;

type Act = (link: Link) => Promise<LinkResult | undefined>;
type Turn = { act: () => Promise<LinkResult | undefined>; response: Response };

/** Each throws a 404 for a token that is not ours, or whose registration has been erased. */
export type LinkDesk = {
  read: (request: Request, purpose: TokenPurpose) => Promise<LinkFacts>;
  use: (request: Request, response: Response, purpose: TokenPurpose, act: Act) => Promise<LinkResult>;
};

/** Of the page that the link has opened. */
export const pageLanguage = (request: Request): Language =>
  languageOf(request.method === 'GET' ? request.query : request.body);

function unknownLink(request: Request, purpose: TokenPurpose): never {
  const language = pageLanguage(request);
  const { confirmation, cancellation } = MESSAGES[language];
  const said: Partial<Record<TokenPurpose, string>> = {
    confirm: confirmation.expiredOrInvalid,
    cancel: cancellation.invalid,
  };
  throw new Failure('not_found', said[purpose] ?? LINK_MESSAGES[language].unknown, { reason: 'link_unknown' });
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
  const idIn = async (request: Request, purpose: TokenPurpose): Promise<string> =>
    (await openLink(db, appSecret, purpose, String(request.params.token))) ?? unknownLink(request, purpose);

  return {
    read: async (request, purpose) =>
      (await readLink(db, await idIn(request, purpose), pageLanguage(request))) ?? unknownLink(request, purpose),
    async use(request, response, purpose, act) {
      const id = await idIn(request, purpose);
      const link = await db
        .selectFrom('registrations')
        .select(['id', 'event_id'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (!link) return unknownLink(request, purpose);
      // Bound, because its turn comes in the context of whichever request is ahead of it.
      const bound = context.bind(context.active(), () => act({ ...link, shownIn: pageLanguage(request) }));
      return (await inTurn(link.event_id, { act: bound, response })) ?? unknownLink(request, purpose);
    },
  };
}
