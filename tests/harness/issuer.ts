import { once } from 'node:events';
import { createServer } from 'node:http';
import { OIDC_RETURN_PATH } from '#shared/console-marks.ts';
import { reservePort } from './ports.ts';
import type { Environment } from './processes.ts';

export type Account = { sub: string; email: string; email_verified: boolean };

export type Issuer = {
  env: Environment;
  /** Who signs in next, with one click. Undefined turns the request down. */
  account: Account | undefined;
  start: (consoleUrl: string) => Promise<void>;
  stop: () => void;
};

/** oidc-provider, not yet listening. At localhost, so that to a browser it is another site than 127.0.0.1. */
export async function planIssuer(): Promise<Issuer> {
  const port = await reservePort();
  const [url, client_id, client_secret] = [`http://localhost:${port}`, 'console', 'a secret: with+marks/in%it'];
  const server = createServer();
  const issuer: Issuer = {
    env: { OIDC_ISSUER: url, OIDC_CLIENT_ID: client_id, OIDC_CLIENT_SECRET: client_secret },
    account: undefined,
    start,
    stop: () => server.close().closeAllConnections(),
  };

  async function start(consoleUrl: string): Promise<void> {
    const { default: Provider } = await import('oidc-provider');
    const provider = new Provider(url, {
      clients: [{ client_id, client_secret, redirect_uris: [consoleUrl + OIDC_RETURN_PATH] }],
      claims: { openid: ['sub'], email: ['email', 'email_verified'] },
      cookies: { keys: [client_secret] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ ...issuer.account, sub }) }),
    });
    provider.use(async (context, next) => {
      if (context.path === '/favicon.ico') return void (context.status = 204);
      if (!context.path.startsWith('/interaction/')) return next().then(() => undefined);
      if (context.method === 'GET') return void (context.body = '<form method="post"><button>Go on</button></form>');
      const accountId = issuer.account?.sub;
      const grant = new provider.Grant({ accountId, clientId: client_id });
      grant.addOIDCScope('openid email');
      const result = accountId
        ? { login: { accountId }, consent: { grantId: await grant.save() } }
        : { error: 'access_denied' };
      context.status = 303;
      return context.redirect(await provider.interactionResult(context.req, context.res, result));
    });
    const handle = provider.callback();
    server.on('request', (request, response) => void handle(request, response));
    await once(server.listen(port, '127.0.0.1'), 'listening');
  }
  return issuer;
}
