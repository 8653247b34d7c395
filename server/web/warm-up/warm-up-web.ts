import { randomUUID } from 'node:crypto';
import type { Platform } from '#server/platform/role.ts';
import { copyOf, listenPrivately, madeUpForm, warmUp, type Call } from '#server/platform/warm-up.ts';
import { requestOf } from '#shared/actions.ts';
import { IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import { assembleWeb } from '../assemble-web.ts';
import type { SiteBuild } from '../render/site-build.ts';
import { MADE_UP_EVENT, standInCore } from './stand-in-core.ts';

const VISITORS = 600;
const EVENT_PAGE = `/events/${MADE_UP_EVENT.slug}`;
/** Each of the first visitors opens one. A page's first render loads its code, and holds up every other request. */
const FIRST_PAGES = [EVENT_PAGE, '/', '/events', `/id${EVENT_PAGE}`];

function callsOf(visitor: number): Call[] {
  const headers = { 'accept-encoding': 'gzip, br', 'x-forwarded-for': `198.18.${visitor >> 8}.${visitor & 255}` };
  const form = madeUpForm(visitor);
  const page = FIRST_PAGES[visitor] ?? `${EVENT_PAGE}?utm_source=warm-up`;
  return [
    { path: page, headers },
    { path: '/api/beacon', headers, body: { type: 'pageview', url: page, device: 'mobile' }, expect: 204 },
    { ...requestOf('check_email', MADE_UP_EVENT.id, { email: form.business_email }), headers },
    { ...requestOf('register', MADE_UP_EVENT.id, form), headers: { ...headers, [IDEMPOTENCY_HEADER]: randomUUID() } },
  ].map((call) => ({ expect: 200, ...call }));
}

export async function warmUpWeb(platform: Platform, build: SiteBuild): Promise<void> {
  const core = await listenPrivately(standInCore);
  const cutOff = { REDIS_URL: undefined, ANALYTICS_URL: undefined, CORE_API_TOKEN: undefined, TRUST_PROXY: 1 };
  const copy = assembleWeb(copyOf({ ...platform, settings: { ...platform.settings, ...cutOff } }), build, core.url);
  await warmUp(platform, 'web', copy.frontDoor, { visitors: VISITORS, callsOf });
  await Promise.all([copy.close(), core.close()]);
}
