import * as admin from '#shared/contracts/admin.ts';
import { acceptedAnswer } from '#shared/contracts/answers.ts';
import * as staff from '#shared/contracts/staff.ts';
import type { Operation } from './operation.ts';

const tagged = (tag: string, operations: Omit<Operation, 'tag'>[]): Operation[] =>
  operations.map((operation) => ({ ...operation, tag }));

const GIVES_A_SESSION = 'The token is in the answer’s `x-session` header. A session sent with the call ends.';

/** They need no token and no session. */
export const SIGN_IN_OPERATIONS = tagged('Signing in', [
  {
    route: 'GET /operator/sign-in',
    id: 'getSignInWays',
    summary: 'What the sign-in screen offers',
    answer: staff.signInWaysAnswer,
  },
  {
    route: 'POST /operator/sign-in/mail',
    id: 'mailSignInLink',
    summary: 'Mail a link, if the address is listed. The answer is the same if it is not.',
    body: staff.mailLinkRequest,
    answer: acceptedAnswer,
    failures: ['invalid', 'conflict', 'rate_limited'],
  },
  {
    route: 'POST /operator/sign-in/link',
    id: 'spendSignInLink',
    summary: 'Spend a link for a session',
    description: GIVES_A_SESSION,
    body: staff.spendLinkRequest,
    answer: acceptedAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/sign-in/oidc',
    id: 'startSingleSignOn',
    summary: 'Start a sign-in at the OpenID issuer',
    answer: staff.startOidcAnswer,
    failures: ['not_found'],
  },
  {
    route: 'POST /operator/sign-in/oidc/return',
    id: 'finishSingleSignOn',
    summary: 'Exchange the issuer’s code for a session',
    description: GIVES_A_SESSION,
    body: staff.finishOidcRequest,
    answer: acceptedAnswer,
    failures: ['invalid', 'forbidden', 'not_found', 'rate_limited'],
  },
]);

export const ACCESS_OPERATIONS = tagged('Staff and admin', [
  {
    route: 'GET /operator/session',
    id: 'getSession',
    summary: 'Who is signed in',
    answer: staff.sessionAnswer,
    failures: ['not_found'],
  },
  {
    route: 'DELETE /operator/session',
    id: 'signOut',
    summary: 'End this session',
    answer: acceptedAnswer,
    failures: ['not_found'],
  },
  {
    route: 'GET /operator/staff',
    id: 'listStaff',
    summary: 'The staff, with their sessions',
    answer: staff.staffAnswer,
  },
  {
    route: 'POST /operator/staff',
    id: 'addStaff',
    summary: 'Let someone sign in',
    body: staff.addStaffRequest,
    answer: staff.addStaffAnswer,
    failures: ['invalid', 'duplicate'],
  },
  {
    route: 'PUT /operator/staff/{id}',
    id: 'changeStaff',
    summary: 'Change a role or a last day. The last admin stays one.',
    body: staff.changeStaffRequest,
    answer: staff.addStaffAnswer,
    failures: ['invalid', 'not_found', 'conflict'],
  },
  {
    route: 'DELETE /operator/staff/{id}',
    id: 'removeStaff',
    summary: 'Remove anyone but the last admin, and end their sessions',
    answer: acceptedAnswer,
    failures: ['invalid', 'not_found', 'conflict'],
  },
  {
    route: 'DELETE /operator/staff/{id}/sessions',
    id: 'endSessions',
    summary: 'End a person’s sessions and unspent links',
    query: staff.endSessionsQuery,
    answer: staff.endSessionsAnswer,
    failures: ['invalid', 'not_found'],
  },
  {
    route: 'POST /operator/staff/link',
    id: 'makeSignInLink',
    summary: 'A sign-in link to hand over. For the operator’s token alone.',
    body: staff.staffLinkRequest,
    answer: staff.staffLinkAnswer,
    failures: ['invalid', 'forbidden', 'not_found', 'conflict'],
  },
  {
    route: 'POST /operator/audit/search',
    id: 'searchAuditLog',
    summary: 'The audit log, newest first',
    body: admin.auditSearch,
    answer: admin.auditAnswer,
    failures: ['invalid'],
  },
  {
    route: 'POST /operator/test-mails',
    id: 'sendTestMail',
    summary: 'Have the worker send a test mail',
    body: admin.testMailRequest,
    answer: admin.testMailAnswer,
    failures: ['invalid'],
  },
  {
    route: 'GET /operator/test-mails/{id}',
    id: 'getTestMail',
    summary: 'What became of a test mail',
    answer: admin.testMailReportAnswer,
    failures: ['invalid', 'not_found'],
  },
]);
