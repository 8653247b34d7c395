import { Router, type RequestHandler } from 'express';
import { Counter } from 'prom-client';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { OptOut } from '#shared/contracts/opt-out.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { pageLanguage } from '../registrations/link-desk.ts';
import { optedOutAt, setOptedOut } from './opt-outs.ts';

/** The calls behind the last link of a message. */
export function optOutRoutes({ db, appSecret, registry }: Core): Router {
  const changes = new Counter({
    name: 'gardawan_opt_outs_total',
    help: 'Addresses that opted out of messages to guests, or undid that',
    labelNames: ['change'],
    registers: [registry],
  });
  for (const change of ['out', 'undone']) changes.inc({ change }, 0);

  function answer(change?: 'out' | 'undone'): RequestHandler {
    return async (request, response) => {
      const id = await openLink(db, appSecret, 'opt_out', String(request.params.token));
      const guest =
        id && (await db.selectFrom('registrations').select('email').where('id', '=', id).executeTakeFirst());
      if (!guest)
        throw new Failure('not_found', MESSAGES[pageLanguage(request)].optOut.invalid, { reason: 'link_unknown' });
      const { email } = guest;
      if (change && (await setOptedOut(db, email, change === 'out'))) changes.inc({ change });
      sendJson(response, 200, {
        status: true,
        email,
        opted_out: Boolean(await optedOutAt(db, email)),
      } satisfies OptOut);
    };
  }

  return Router()
    .get(ACTIONS.opt_out_page.path, answer())
    .post(ACTIONS.opt_out.path, answer('out'))
    .post(ACTIONS.opt_in.path, answer('undone'));
}
