// The door's calls to core. Each has a time limit, since a weak signal hangs more often than it fails.
import { ApiError, request, withQuery, type CallOptions, type Method } from '#client/console/api/call.ts';
import type { DoorList, Scan, Scanned } from '#shared/contracts/door.ts';
import type { SessionAnswer } from '#shared/contracts/staff.ts';
import { SCANS_AT_ONCE } from '#shared/rules/guest-limits.ts';
import { deviceName, recall } from './device.ts';
import { coreTime, withAnswer, withList, withWaiting, type Keeper, type Kept, type Waiting } from './kept.ts';
import type { Held } from './roster.ts';
import { changeKept, everyKept, readKept } from './storage.ts';

export const PATIENCE = { withGuestWaiting: 3000, usual: 6000, forChange: 15_000, forBody: 60_000 };

/** `limit` is for the answer to begin. A long list may then take its time. */
export async function callWithin<Answer>(
  limit: number,
  method: Method,
  path: string,
  more?: CallOptions,
): Promise<Answer> {
  const waiting = new AbortController();
  let timer = setTimeout(() => waiting.abort(), limit);
  try {
    const response = await request(method, path, { ...more, signal: waiting.signal });
    clearTimeout(timer);
    timer = setTimeout(() => waiting.abort(), PATIENCE.forBody);
    return (await response.json()) as Answer;
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(0, { error: 'No whole answer came in time' });
  } finally {
    clearTimeout(timer);
  }
}

export const reasonOf = (error: unknown): string | undefined => (error instanceof ApiError ? error.reason : undefined);

/** Core was not reached, or cannot work. A refusal with no reason and no field is a proxy's. */
export const isNoSignal = (error: unknown): boolean =>
  error instanceof ApiError &&
  (error.status >= 500 || error.status === 429 || (!error.reason && Object.keys(error.fields).length === 0));

const doorPath = (slug: string): string => `/events/${encodeURIComponent(slug)}/door`;

export const spendLink = (token: string): Promise<unknown> =>
  callWithin(PATIENCE.forChange, 'POST', '/sign-in/link', { body: { token } });

export async function readKeeper(): Promise<Keeper> {
  const { staff, site } = await callWithin<SessionAnswer>(PATIENCE.usual, 'GET', '/session', { passive: true });
  return { staff, timeZone: site.time_zone };
}

export type Step = 'scans' | 'admit' | 'walk-ins';

export const post = (slug: string, step: Step, body: object, limit = PATIENCE.forChange): Promise<Scanned> =>
  callWithin(limit, 'POST', `${doorPath(slug)}/${step}`, { body: { ...body, device: deviceName() } });

const asScan = (scan: Waiting): Scan =>
  scan.type === 'undo' ? { type: 'undo', id: scan.id } : { ...scan, admitted: true };

export type Sent = { held: Held; scans: Waiting[]; answer: Scanned };

/** Until none waits. Core counts a scan once, so a lost answer or a second tab does no harm. */
export async function sendWaiting(slug: string, onSent?: (sent: Sent) => void): Promise<void> {
  for (;;) {
    const scans = (await readKept(slug)).kept.waiting.slice(0, SCANS_AT_ONCE);
    if (scans.length === 0) return;
    const answer = await post(slug, 'scans', { scans: scans.map(asScan) });
    const held = await changeKept(slug, ({ kept }) => withAnswer(kept, scans, answer));
    onSent?.({ held, scans, answer });
  }
}

/** The event has had another address, under which its scans would wait for ever. */
async function adoptScans({ slug, eventId }: Kept): Promise<void> {
  for (const old of await everyKept()) {
    if (!eventId || old.eventId !== eventId || old.slug === slug) continue;
    await changeKept(slug, ({ kept }) => withWaiting(kept, ...old.waiting));
    await changeKept(old.slug, ({ kept }) => ({
      slug: old.slug,
      eventId,
      round: 0,
      waiting: kept.waiting.slice(old.waiting.length),
    }));
  }
}

const WHOLE_EVERY = 10 * 60_000;
/** They are written again with each scan. */
const MOST_CHANGES = 1000;

export async function fetchList(slug: string, keeper: Keeper): Promise<Held> {
  const signedOut = recall('signed-out');
  const before = (await readKept(slug)).kept;
  const { list, round } = before;
  const isWhole =
    !list ||
    coreTime(before, Date.now()) - Date.parse(list.wholeAsOf) > WHOLE_EVERY ||
    Object.keys(list.changes).length > MOST_CHANGES;
  const asked = { ...keeper, isWhole, round, phoneTime: Date.now() };
  const answer = await callWithin<DoorList>(
    list ? PATIENCE.usual : PATIENCE.forChange,
    'GET',
    withQuery(doorPath(slug), { since: isWhole ? undefined : list.asOf }),
    { passive: true },
  );
  const held = await changeKept(
    slug,
    // A list that was on its way at a sign-out must not come back.
    ({ kept }) => (recall('signed-out') === signedOut ? withList(kept, answer, asked) : kept),
    isWhole ? answer.guests : undefined,
  );
  if (isWhole) await adoptScans(held.kept);
  return held;
}
