import { Router, type Request, type RequestHandler } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import { languageOf } from '#shared/language.ts';
import type { Core } from '../core.ts';
import type { Tx } from '../db/schema.ts';
import { publicJsonBody } from '../public-request.ts';
import { mailboxKey } from '../registrations/budgets.ts';
import type { LinkDesk } from '../registrations/link-desk.ts';
import { cancelLink, followed, withLink, type Link, type LinkResult } from '../registrations/links.ts';
import type { LinkFacts } from '../registrations/situation.ts';
import { offerOf } from '../registrations/statuses.ts';
import { acceptOffer } from './accept.ts';
import { describeGuest, describeInvitation } from './describe.ts';
import { mendDetails, withdrawConsent } from './mend.ts';
import { offerSeat, takeBackOffer } from './offer-seat.ts';

type Act = (link: Link, request: Request) => Promise<LinkResult | undefined>;

/** The calls behind a guest's own page and an invitation's. */
export function ownPageRoutes(core: Core, links: LinkDesk): Router {
  const { db } = core;

  const onOwnPage = (act: Act): RequestHandler[] => [
    publicJsonBody(),
    async (request, response) => {
      const result = await links.use(request, response, 'guest', (link) => act(link, request));
      sendJson(response, 200, await describeGuest(core, result));
    },
  ];
  const changing = (change: (tx: Tx, facts: LinkFacts, body: unknown) => Promise<boolean>): RequestHandler[] =>
    onOwnPage((link, { body }) => withLink(db, link, (tx, facts) => change(tx, facts, body ?? {})));

  const onInvitation = (act: Act): RequestHandler[] => [
    publicJsonBody(),
    async (request, response) => {
      const result = await links.use(request, response, 'invitation', (link) => act(link, request));
      sendJson(response, 200, describeInvitation(core, result));
    },
  ];

  function passOn(tx: Tx, facts: LinkFacts, body: unknown): Promise<boolean> {
    const { colleague_email: email } = parseInput(ACTIONS.pass_seat.schema, body, languageOf(body));
    return offerSeat(tx, facts, email, mailboxKey(core, email));
  }

  return Router()
    .get(ACTIONS.guest_page.path, async (request, response) => {
      sendJson(response, 200, await describeGuest(core, { facts: await links.read(request, 'guest'), changed: false }));
    })
    .post(
      ACTIONS.mend.path,
      changing((tx, facts, body) => mendDetails(tx, facts, parseInput(ACTIONS.mend.schema, body, languageOf(body)))),
    )
    .post(
      ACTIONS.withdraw.path,
      changing((tx, facts, body) =>
        withdrawConsent(tx, facts, parseInput(ACTIONS.withdraw.schema, body, languageOf(body)).consent),
      ),
    )
    .post(ACTIONS.pass_seat.path, changing(passOn))
    .post(
      ACTIONS.keep_seat.path,
      changing((tx, facts) => takeBackOffer(tx, facts.registration)),
    )
    .post(
      ACTIONS.leave.path,
      onOwnPage((link) => cancelLink(db, link)),
    )
    .get(ACTIONS.invitation.path, async (request, response) => {
      const facts = followed(await links.read(request, 'invitation'));
      sendJson(response, 200, describeInvitation(core, { facts, changed: false }));
    })
    .post(
      ACTIONS.accept.path,
      onInvitation((link, { body }) =>
        acceptOffer(db, link, parseInput(ACTIONS.accept.schema, body ?? {}, languageOf(body))),
      ),
    )
    .post(
      ACTIONS.turn_down.path,
      // A page left open since before they accepted must not cost them their seat.
      onInvitation((link) => cancelLink(db, link, ({ registration }) => offerOf(registration) !== undefined)),
    );
}
