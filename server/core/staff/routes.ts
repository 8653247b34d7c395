import { Router, type Request } from 'express';
import { Failure, parseInput, sendJson } from '#server/platform/http/failure.ts';
import { SESSION_HEADER } from '#shared/console-marks.ts';
import * as contract from '#shared/contracts/staff.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from './actor.ts';
import { sessionTokenOf } from './authenticate.ts';
import { addStaff, changeStaff, endSessionsOf, listStaff, removeStaff } from './members.ts';
import { endSession } from './sessions.ts';
import { makeSignInLink } from './sign-in-links.ts';

const idOf = ({ params }: Request): string => parseInput(contract.staffParams, params).id;

function signedIn(request: Request): contract.StaffMember {
  const { staff } = actorOf(request);
  if (!staff) throw new Failure('not_found', 'The operator’s token has no session.');
  return staff;
}

export function staffRoutes(core: Core): Router {
  const { db, site } = core;
  return Router()
    .get('/operator/session', (request, response) => {
      const about = { brand_name: site.brandName, public_url: site.publicUrl, time_zone: site.timeZone };
      sendJson(response, 200, { status: true, staff: signedIn(request), site: about } satisfies contract.SessionAnswer);
    })
    .delete('/operator/session', async (request, response) => {
      await db.transaction().execute(async (tx) => {
        await audit(tx, { staff: signedIn(request) }, { action: 'staff.signed_out' });
        await endSession(tx, sessionTokenOf(request) ?? '');
      });
      sendJson(response.setHeader(SESSION_HEADER, ''), 200, { status: true });
    })
    .get('/operator/staff', async (_request, response) => {
      sendJson(response, 200, { status: true, data: await listStaff(core) });
    })
    .post('/operator/staff', publicJsonBody(), async (request, response) => {
      const given = parseInput(contract.addStaffRequest, request.body);
      const data = await db.transaction().execute((tx) => addStaff(tx, actorOf(request), given, site.timeZone));
      sendJson(response, 200, { status: true, data });
    })
    .put('/operator/staff/:id', publicJsonBody(), async (request, response) => {
      const [id, change] = [idOf(request), parseInput(contract.changeStaffRequest, request.body)];
      const data = await db.transaction().execute((tx) => changeStaff(tx, actorOf(request), id, change, site.timeZone));
      sendJson(response, 200, { status: true, data });
    })
    .delete('/operator/staff/:id', async (request, response) => {
      await db.transaction().execute((tx) => removeStaff(tx, actorOf(request), idOf(request)));
      sendJson(response, 200, { status: true });
    })
    .delete('/operator/staff/:id/sessions', async (request, response) => {
      const { session } = parseInput(contract.endSessionsQuery, request.query);
      const ended = await db.transaction().execute((tx) => endSessionsOf(tx, actorOf(request), idOf(request), session));
      sendJson(response, 200, { status: true, ended });
    })
    .post('/operator/staff/link', publicJsonBody(), async (request, response) => {
      // With it an admin could act under a colleague's name, and pass by single sign-on.
      if (actorOf(request).staff)
        throw new Failure('forbidden', 'Only the command line makes a link to hand over.', { reason: 'role' });
      const { email } = parseInput(contract.staffLinkRequest, request.body);
      sendJson(response, 200, { status: true, url: await makeSignInLink(core, email) });
    });
}
