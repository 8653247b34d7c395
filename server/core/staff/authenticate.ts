import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { PASSIVE_HEADER, STAFF_HEADER } from '#shared/console-marks.ts';
import { requireToken } from '../bearer-token.ts';
import type { Core } from '../core.ts';
import { setActor } from './actor.ts';
import { staffOfSession } from './sessions.ts';

export function sessionTokenOf({ headers }: IncomingMessage): string | undefined {
  return /^Session(?: (.*))?$/
    .exec(headers.authorization ?? '')
    ?.slice(1)
    .join('');
}

/** Lets through a signed-in member of staff, or the operator's token. */
export function authenticate({ db, settings }: Core): RequestHandler {
  const asOperator = requireToken('OPERATOR_TOKEN', settings.OPERATOR_TOKEN);
  return async (request, response, next) => {
    const token = sessionTokenOf(request);
    if (token === undefined) {
      return asOperator(request, response, () => {
        setActor(request, {});
        next();
      });
    }
    const actor = token && (await staffOfSession(db, token, !request.get(PASSIVE_HEADER)));
    if (!actor) throw new Failure('unauthorized', 'You are not signed in.', { reason: 'no_session' });
    if ((request.get(STAFF_HEADER) ?? actor.staff.id) !== actor.staff.id)
      throw new Failure('unauthorized', 'Someone else has signed in with this browser.', { reason: 'other_person' });
    setActor(request, actor);
    next();
  };
}
