import { ACTIONS, type Action, type ActionName } from '#shared/actions.ts';
import { guestPageAnswer, invitationAnswer } from '#shared/contracts/guest-pages.ts';
import type { Operation } from './operation.ts';

function operationOf(name: ActionName, id: string, summary: string): Omit<Operation, 'tag'> {
  const { method, path, schema, answer }: Action = ACTIONS[name];
  return {
    route: `${method} /${path.slice(1).replace(':token', '{token}')}`,
    id,
    summary,
    body: schema,
    answer: answer === 'invitation' ? invitationAnswer : guestPageAnswer,
    failures: ['not_found', 'rate_limited', ...(schema ? (['invalid', 'conflict'] as const) : [])],
  };
}

export const GUEST_PAGE_OPERATIONS = [
  operationOf('guest_page', 'getOwnRegistration', 'A guest’s own registration'),
  operationOf('mend', 'mendOwnDetails', 'Change their details and answers; a consent that is left out stays'),
  operationOf('withdraw', 'withdrawConsent', 'Withdraw one consent'),
  operationOf('pass_seat', 'offerOwnSeat', 'Offer their seat to a colleague, and keep it until then'),
  operationOf('keep_seat', 'takeBackOffer', 'Take that offer back'),
  operationOf('leave', 'cancelOwnRegistration', 'Cancel'),
  operationOf('invitation', 'getInvitation', 'An invitation, or a colleague’s offer of their seat'),
  operationOf('accept', 'acceptInvitation', 'Accept it; `situation` says what came of that'),
  operationOf('turn_down', 'turnDownInvitation', 'Turn it down'),
];
