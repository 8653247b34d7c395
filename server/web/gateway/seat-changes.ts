import type { IncomingMessage, ServerResponse } from 'node:http';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';

const COOKIE = 'seats_changed';
const COOKIE_VALUE = new RegExp(String.raw`(?:^|;\s*)${COOKIE}=(\d{13})`);
/** By then every cached seat count is newer than the change anyway. */
const COOKIE_SECONDS = 3;
const CHANNEL = `${KEY_PREFIX}seats-changed`;

// In a rush, emptying the caches for each registration would leave no cache. So changes are announced to
// everyone only while they are few; each visitor's own change is always carried by their cookie.
const ANNOUNCEMENT_BURST = 20;
const ANNOUNCEMENTS_PER_SECOND = 2;

/** Lets whoever just took or freed a seat see it, whichever process answers them next. */
export type SeatChanges = {
  record: (response: ServerResponse) => void;
  /** Seat counts shown to this request must have been read after this time. */
  seatsAfter: (request: IncomingMessage) => number;
  /** As `seatsAfter`, and no change made through this process is missed. For answers that cost no render. */
  strictSeatsAfter: (request: IncomingMessage) => number;
};

type Options = { redis: RedisLink | undefined; secure: boolean; now: () => number };

export function createSeatChanges({ redis, secure, now }: Options): SeatChanges {
  const attributes = `Max-Age=${COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax${secure ? '; Secure' : ''}`;
  let changedAt = 0;
  let announcedAt = 0;
  let allowance = ANNOUNCEMENT_BURST;
  redis?.subscribe(CHANNEL, (time) => {
    announcedAt = Math.max(announcedAt, Math.min(Number(time) || 0, now()));
  });

  function record(response: ServerResponse): void {
    const time = now();
    allowance = Math.min(ANNOUNCEMENT_BURST, allowance + ((time - changedAt) / 1000) * ANNOUNCEMENTS_PER_SECOND);
    changedAt = time;
    response.appendHeader('set-cookie', `${COOKIE}=${time}; ${attributes}`);
    const mayAnnounce = allowance >= 1;
    allowance = Math.max(0, allowance - 1);
    if (!mayAnnounce) return;
    announcedAt = time;
    void redis?.attempt((client) => client.publish(CHANNEL, String(time)));
  }

  function seatsAfter({ headers: { cookie } }: IncomingMessage): number {
    const own = cookie === undefined ? undefined : COOKIE_VALUE.exec(cookie)?.[1];
    if (own === undefined) return announcedAt;
    // Another host's clock may run a little ahead. A time beyond that is made up, to get past the caches for good.
    const ahead = Number(own) - now();
    return ahead > COOKIE_SECONDS * 1000 ? announcedAt : Math.max(announcedAt, Math.min(Number(own), now()));
  }

  return { record, seatsAfter, strictSeatsAfter: (request) => Math.max(changedAt, seatsAfter(request)) };
}
