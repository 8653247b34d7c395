import type { IncomingMessage, ServerResponse } from 'node:http';
import { parseInput } from '#server/platform/http/failure.ts';
import {
  demoRequestSchema,
  partnerApplicationSchema,
  registrationRequest,
  resendSchema,
} from '#shared/contracts/forms.ts';
import { CLIENT_HEADER, type AnswerOfIntent, type Intent } from '#shared/outcome.ts';
import type { Actions, Caller } from '../gateway/actions.ts';
import type { LimitName } from '../guard/rate-limits.ts';
import type { WebParts } from '../parts.ts';

export type Posted = {
  request: IncomingMessage;
  response: ServerResponse;
  caller: Caller;
  /** The event's id, or the link's token. */
  target: unknown;
  body: unknown;
};

/** What a visitor can ask for, the same through /api and as a plain form. Each throws a Failure when refused. */
export type Submissions = { [I in Intent]: (posted: Posted) => Promise<AnswerOfIntent[I]> };

export function createSubmissions({ gateway: { actions, seatChanges }, guards }: WebParts): Submissions {
  function form<T>(limit: LimitName, submit: (posted: Posted) => Promise<T>) {
    return async (posted: Posted): Promise<T | { status: true }> => {
      await guards.limit(limit, posted.request);
      // Told nothing, so that the script that filled it in has nothing to learn from.
      return guards.fellForHoneypot(posted.body) ? { status: true } : submit(posted);
    };
  }

  function link<T>(submit: (posted: Posted) => Promise<T>) {
    return async (posted: Posted): Promise<T> => {
      await guards.limit('link', posted.request);
      return submit(posted);
    };
  }

  function changingSeats<T>(submit: (posted: Posted) => Promise<T>) {
    return async (posted: Posted): Promise<T> => {
      const answer = await submit(posted);
      seatChanges.record(posted.response);
      return answer;
    };
  }

  function signUp(action: Actions['register']): Submissions['register'] {
    return form(
      'registration',
      changingSeats(({ request, caller, target, body }) => {
        const client = guards.clientKey(request);
        const headers = { ...caller.headers, ...(client && { [CLIENT_HEADER]: client }) };
        return action({ ...caller, headers }, target, parseInput(registrationRequest, body));
      }),
    );
  }

  return {
    register: signUp(actions.register),
    waitlist: signUp(actions.joinWaitlist),
    resend: form('registration', ({ caller, target, body }) =>
      actions.resend(caller, target, parseInput(resendSchema, body)),
    ),
    confirm: link(({ caller, target }) => actions.confirm(caller, target)),
    cancel: link(changingSeats(({ caller, target }) => actions.cancel(caller, target))),
    demo: form('lead', ({ caller, body }) => actions.requestDemo(caller, parseInput(demoRequestSchema, body))),
    partner: form('lead', ({ caller, body }) =>
      actions.applyAsPartner(caller, parseInput(partnerApplicationSchema, body)),
    ),
  };
}
