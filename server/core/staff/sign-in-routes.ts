import { setTimeout as sleep } from 'node:timers/promises';
import { Router, type Request, type Response } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { SESSION_HEADER, SIGN_IN_CLIENT_HEADER } from '#shared/console-marks.ts';
import { finishOidcRequest, mailLinkRequest, spendLinkRequest, type SignInWays } from '#shared/contracts/staff.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { sessionTokenOf } from './authenticate.ts';
import { browserName } from './browser-name.ts';
import type { Oidc } from './oidc.ts';
import type { Browser } from './sessions.ts';
import { createSignInCount } from './sign-in-count.ts';
import { signInAs } from './sign-in-identity.ts';
import { countSignInTry } from './sign-in-limit.ts';
import { mailSignInLink, spendSignInLink } from './sign-in-links.ts';

/** Far longer than writing a link takes, so that the time tells nothing of whether one was written. */
const ANSWER_AFTER = 200;

const clientOf = (request: Request): string => request.get(SIGN_IN_CLIENT_HEADER) ?? request.socket.remoteAddress ?? '';

function browserOf(request: Request): Browser {
  return { name: browserName(request.get('user-agent')), session: sessionTokenOf(request) };
}

function sendSession(response: Response, token: string): void {
  sendJson(response.setHeader(SESSION_HEADER, token), 200, { status: true });
}

/** For callers with no session yet. */
export function signInRoutes(core: Core): Router {
  const { db, settings, site } = core;
  const counted = createSignInCount(core.registry);
  let loaded: Promise<Oidc> | undefined;
  function oidc(): Promise<Oidc> {
    if (!settings.OIDC_ISSUER) throw new Failure('not_found', 'This site has no single sign-on.');
    return (loaded ??= import('./oidc.ts').then(({ createOidc }) => createOidc(core)));
  }

  return Router()
    .get('/operator/sign-in', (_request, response) => {
      const ways = { brand_name: site.brandName, single_sign_on: settings.OIDC_ISSUER !== undefined };
      sendJson(response, 200, { status: true, ...ways } satisfies SignInWays);
    })
    .post(
      '/operator/sign-in/mail',
      publicJsonBody(),
      counted('ask_for_link', async (request, response) => {
        const { email } = parseInput(mailLinkRequest, request.body);
        await countSignInTry(core, clientOf(request));
        await Promise.all([sleep(ANSWER_AFTER), db.transaction().execute((tx) => mailSignInLink(core, tx, email))]);
        sendJson(response, 200, { status: true });
      }),
    )
    .post(
      '/operator/sign-in/link',
      publicJsonBody(),
      counted('open_link', async (request, response) => {
        sendSession(
          response,
          await spendSignInLink(core, parseInput(spendLinkRequest, request.body), browserOf(request)),
        );
      }),
    )
    .post(
      '/operator/sign-in/oidc',
      counted('start_sso', async (_request, response) => {
        sendJson(response, 200, { status: true, ...(await (await oidc()).start()) });
      }),
    )
    .post(
      '/operator/sign-in/oidc/return',
      publicJsonBody(),
      counted('finish_sso', async (request, response) => {
        const given = parseInput(finishOidcRequest, request.body);
        // Counted apart, so that a neighbour who asks for links keeps nobody from this way in.
        await countSignInTry(core, `oidc ${clientOf(request)}`);
        sendSession(response, await signInAs(db, await (await oidc()).finish(given), browserOf(request)));
      }),
    );
}
