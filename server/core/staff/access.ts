// Who may call what. The operator's token may call everything, an admin nearly so, and nobody else what is not listed here.
import { Router, type RequestHandler } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import type { Logger } from '#server/platform/log.ts';
import type { StaffRole } from '#shared/contracts/staff.ts';
import { actorOf } from './actor.ts';

type Rule = [method: 'get' | 'post' | 'put' | 'delete', path: string, roles: readonly StaffRole[]];

const EVERYONE = ['marketing', 'sales', 'door'] as const;
const OFFICE = ['marketing', 'sales'] as const;
const MARKETING = ['marketing'] as const;
const AT_THE_DOOR = ['marketing', 'door'] as const;
const SALES = ['sales'] as const;

const RULES: Rule[] = [
  ['get', '/session', EVERYONE],
  ['delete', '/session', EVERYONE],
  ['get', '/site', EVERYONE],

  // Events and news
  ['get', '/events', OFFICE],
  ['get', '/news', MARKETING],
  ...['/events', '/news'].flatMap((pages): Rule[] => [
    ['post', pages, MARKETING],
    ['delete', `${pages}/:slug`, MARKETING],
    ['get', `${pages}/:slug/source`, MARKETING],
    ['get', `${pages}/:slug/revisions`, MARKETING],
    ['delete', `${pages}/:slug/draft`, MARKETING],
    ['post', `${pages}/:slug/draft`, MARKETING],
    ['get', `${pages}/:slug/editing`, MARKETING],
  ]),
  ['post', '/events/:slug/cancel', MARKETING],
  ['post', '/texts/read', MARKETING],
  ['post', '/texts/blocks', MARKETING],
  ['post', '/documents', MARKETING],
  ['post', '/media', MARKETING],
  ['post', '/attachments', MARKETING],
  ['post', '/files/known', MARKETING],
  ['get', '/files/:id', MARKETING],
  ['delete', '/samples', MARKETING],

  // Guests
  ['get', '/registrations', OFFICE],
  ['post', '/events/:slug/release', MARKETING],
  ['post', '/events/:slug/guests/search', OFFICE],
  ['get', '/guests/:id', OFFICE],
  ['post', '/events/:slug/guests', MARKETING],
  ['post', '/events/:slug/guests/import', MARKETING],
  ['post', '/events/:slug/review', MARKETING],
  ['post', '/events/:slug/invitations', MARKETING],
  ...['details', 'address', 'transfer', 'confirm', 'remove', 'resend'].map((change): Rule => [
    'post',
    `/guests/:id/${change}`,
    MARKETING,
  ]),
  ['get', '/exports/registrations', OFFICE],
  ['get', '/exports/demo-requests', SALES],
  ['get', '/exports/partners', SALES],

  // The door. Its routes hold a volunteer to their own events.
  ['get', '/door', AT_THE_DOOR],
  ['get', '/events/:slug/door', AT_THE_DOOR],
  ...['scans', 'admit', 'walk-ins'].map((step): Rule => ['post', `/events/:slug/door/${step}`, AT_THE_DOOR]),
  ['get', '/events/:slug/door/conflicts', MARKETING],
  ['get', '/events/:slug/door/volunteers', MARKETING],
  ['post', '/events/:slug/door/volunteers', MARKETING],
  ['delete', '/events/:slug/door/volunteers/:id', MARKETING],

  // Attendance and certificates
  ['post', '/events/:slug/attendance/search', MARKETING],
  ['post', '/events/:slug/attendance/import', MARKETING],
  ['post', '/guests/:id/attendance', MARKETING],
  ['post', '/events/:slug/certificates', MARKETING],
  ['get', '/events/:slug/certificates/sample', MARKETING],
  ['get', '/events/:slug/certificates/mail', MARKETING],
  ['post', '/guests/:id/certificate', MARKETING],
  ['delete', '/guests/:id/certificate', MARKETING],

  // Messages to guests
  ['get', '/events/:slug/messages', MARKETING],
  ...['', '/draft', '/preview', '/test'].map((step): Rule => ['post', `/events/:slug/messages${step}`, MARKETING]),
  ['get', '/message-tests/:id', MARKETING],
  ['get', '/messages/:id', MARKETING],
  ['post', '/messages/:id/stop', MARKETING],
  ['delete', '/messages/:id', MARKETING],

  // Leads, people and results
  ['get', '/leads', SALES],
  ['post', '/leads/search', SALES],
  ['get', '/lead-owners', SALES],
  ['get', '/leads/:id', SALES],
  ['post', '/leads/:id/change', SALES],
  ['post', '/leads/:id/notes', SALES],
  ['delete', '/leads/:id/notes/:note', SALES],
  ['post', '/people/search', SALES],
  ['get', '/people/:id', SALES],
  ['get', '/companies/:domain', SALES],
  ['get', '/events/:slug/results', OFFICE],
  ['get', '/overview', EVERYONE],
];

/** With one of these, an admin could rewrite the audit log, or act as a colleague long after leaving. */
const TOKEN_ONLY = ['/operator/backup', '/operator/restore', '/operator/replaced/:id'];

function allowing(log: Logger, roles: readonly StaffRole[]): RequestHandler {
  return (request, _response, next) => {
    const { staff } = actorOf(request);
    if (!staff || roles.includes(staff.role)) return next('router');
    log.warn({ staff_id: staff.id, staff_role: staff.role, method: request.method }, 'Refused a call for its role');
    throw new Failure('forbidden', 'Your role does not allow this. An admin can change it.', { reason: 'role' });
  };
}

export function checkRole(log: Logger): Router {
  const router = Router().use(TOKEN_ONLY, allowing(log, []));
  for (const [method, path, roles] of RULES) router[method](`/operator${path}`, allowing(log, ['admin', ...roles]));
  return router.use(allowing(log, ['admin']));
}
