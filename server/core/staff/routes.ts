import { Router } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { SESSION_HEADER } from '#shared/console-marks.ts';
import { addStaffRequest, spendLinkRequest, staffLinkRequest, type SessionAnswer } from '#shared/contracts/staff.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from './actor.ts';
import { sessionTokenOf } from './authenticate.ts';
import { endSession } from './sessions.ts';
import { newSignInLink, spendSignInLink } from './sign-in-links.ts';

/** For callers with no session yet. */
export function signInRoutes(core: Core): Router {
  return Router().post('/operator/sign-in/link', publicJsonBody(), async (request, response) => {
    response.setHeader(SESSION_HEADER, await spendSignInLink(core, parseInput(spendLinkRequest, request.body).token));
    sendJson(response, 200, { status: true });
  });
}

export function staffRoutes(core: Core): Router {
  const { db, site } = core;
  return Router()
    .get('/operator/session', (request, response) => {
      const { staff } = actorOf(request);
      if (!staff) throw new Failure('not_found', 'The operator’s token has no session.');
      const about = { brand_name: site.brandName, public_url: site.publicUrl, time_zone: site.timeZone };
      sendJson(response, 200, { status: true, staff, site: about } satisfies SessionAnswer);
    })
    .delete('/operator/session', async (request, response) => {
      await endSession(db, sessionTokenOf(request) ?? '');
      response.setHeader(SESSION_HEADER, '');
      sendJson(response, 200, { status: true });
    })
    .post('/operator/staff', publicJsonBody(), async (request, response) => {
      const { email, role } = parseInput(addStaffRequest, request.body);
      const data = await db.transaction().execute(async (tx) => {
        const added = await tx
          .insertInto('staff')
          .values({ email, role })
          .onConflict((conflict) => conflict.doNothing())
          .returning(['id', 'email', 'role'])
          .executeTakeFirst();
        if (!added) throw new Failure('duplicate', `${email} is on the staff already.`);
        await audit(tx, actorOf(request), { action: 'staff.added', details: { staff: email, role } });
        return added;
      });
      sendJson(response, 200, { status: true, data });
    })
    .post('/operator/staff/link', publicJsonBody(), async (request, response) => {
      const { email } = parseInput(staffLinkRequest, request.body);
      const staff = await db.selectFrom('staff').select('id').where('email', '=', email).executeTakeFirst();
      if (!staff) throw new Failure('not_found', `${email} is not on the staff.`);
      sendJson(response, 200, { status: true, url: await newSignInLink(core, db, staff.id) });
    });
}
