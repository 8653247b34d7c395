// The code flow with PKCE. Nothing is stored between its two halves: the browser keeps a random `flow`, from which only
// core can derive the state, the nonce and the verifier.
import { randomBytes } from 'node:crypto';
import * as openid from 'openid-client';
import { Failure } from '#server/platform/http/failure.ts';
import { OIDC_RETURN_PATH } from '#shared/console-marks.ts';
import type { OidcReturn, StartedOidc } from '#shared/contracts/staff.ts';
import type { Core } from '../core.ts';
import { fingerprint } from '../idempotency.ts';
import { requireConsoleUrl, SIGN_IN_GOOD_FOR } from './sign-in-links.ts';
import { vouchedAddress } from './vouched-address.ts';

const TIMEOUT_SECONDS = 10;
const REDISCOVER_AFTER = 60 * 60_000;

/** `email` is there only if the issuer vouches for it. */
export type Identity = { issuer: string; subject: string; email: string | undefined };
export type Oidc = { start: () => Promise<StartedOidc>; finish: (given: OidcReturn) => Promise<Identity> };

/** In the body where the issuer offers that, since issuers disagree on how Basic is encoded. */
function clientAuth(secret: string | undefined): openid.ClientAuth {
  return (server, ...rest) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (takesPost ? openid.ClientSecretPost : openid.ClientSecretBasic)(secret)(server, ...rest);
  };
}

function discover({ settings }: Core): Promise<openid.Configuration> {
  const { OIDC_ISSUER = '', OIDC_CLIENT_ID = '', OIDC_CLIENT_SECRET } = settings;
  const execute = [openid.enableNonRepudiationChecks];
  // oxlint-disable-next-line typescript/no-deprecated -- marked only as a warning; the setting allows HTTP on loopback alone
  if (OIDC_ISSUER.startsWith('http:')) execute.push(openid.allowInsecureRequests);
  const options = { execute, timeout: TIMEOUT_SECONDS };
  return openid.discovery(new URL(OIDC_ISSUER), OIDC_CLIENT_ID, undefined, clientAuth(OIDC_CLIENT_SECRET), options);
}

const notCompleted = (): Failure =>
  new Failure('forbidden', 'The sign-in was not completed. Try again; if it goes on, tell whoever runs the site.', {
    reason: 'issuer_failed',
  });

export function createOidc(core: Core): Oidc {
  const { appSecret, log } = core;
  const derive = (name: 'state' | 'nonce' | 'verifier', flow: string): string => fingerprint(appSecret, [name, flow]);
  const returnUrl = (): string => requireConsoleUrl(core) + OIDC_RETURN_PATH;
  let known: { at: number; configuration: Promise<openid.Configuration> } | undefined;

  // At first use, so that an issuer that is away stops neither core nor the site.
  function configuration(): Promise<openid.Configuration> {
    if (known && Date.now() - known.at < REDISCOVER_AFTER) return known.configuration;
    const found = discover(core).catch((err: unknown) => {
      known = undefined;
      log.warn({ err }, 'Could not read the configuration of OIDC_ISSUER');
      throw new Failure('unavailable', 'The company’s sign-in service does not answer. Try again in a moment.', {
        reason: 'issuer_failed',
      });
    });
    known = { at: Date.now(), configuration: found };
    return found;
  }

  async function exchange(config: openid.Configuration, { flow, query }: OidcReturn): Promise<Identity> {
    const returned = new URL(returnUrl());
    returned.search = query;
    const tokens = await openid.authorizationCodeGrant(config, returned, {
      pkceCodeVerifier: derive('verifier', flow),
      expectedState: derive('state', flow),
      expectedNonce: derive('nonce', flow),
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('The issuer sent no ID token');
    const { issuer, userinfo_endpoint } = config.serverMetadata();
    // The standard lets an issuer keep the address out of the ID token.
    const isElsewhere = userinfo_endpoint && claims.email_verified === undefined && claims.xms_edov === undefined;
    const about = isElsewhere ? await openid.fetchUserInfo(config, tokens.access_token, claims.sub) : claims;
    return { issuer, subject: claims.sub, email: vouchedAddress(issuer, about) };
  }

  return {
    async start() {
      const flow = `${Date.now() + SIGN_IN_GOOD_FOR}.${randomBytes(32).toString('base64url')}`;
      const url = openid.buildAuthorizationUrl(await configuration(), {
        redirect_uri: returnUrl(),
        scope: 'openid email',
        state: derive('state', flow),
        nonce: derive('nonce', flow),
        code_challenge: await openid.calculatePKCECodeChallenge(derive('verifier', flow)),
        code_challenge_method: 'S256',
      });
      return { url: url.href, flow };
    },
    async finish(given) {
      if (!(Number.parseInt(given.flow, 10) > Date.now())) throw notCompleted();
      return exchange(await configuration(), given).catch((err: unknown) => {
        // Such as invalid_client, which tells an operator that the secret is wrong.
        const refusal = err instanceof openid.ResponseBodyError ? err.error : undefined;
        log.warn({ err, refusal }, 'A single sign-on was not completed');
        throw notCompleted();
      });
    },
  };
}
