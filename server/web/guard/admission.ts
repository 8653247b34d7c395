import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Settings } from '#server/platform/config/settings.ts';
import { Failure } from '#server/platform/http/failure.ts';
import type { WebMetrics } from '../metrics.ts';
import type { Lull } from './lull.ts';
import { CLIENT_SHARE, createRoom, type Guest, type TurnedAway, type Room } from './room.ts';

/** The most places that one client may hold in each room. Few where the work is long, since it delays all other work. */
const CLIENT_PLACES = {
  forms: Infinity,
  links: 8,
  checks: 8,
  renders: 4,
  reads: 4,
  pictures: 8,
  downloads: Infinity,
} as const;
export type RoomName = keyof typeof CLIENT_PLACES;
/** Each holds one part of its file in memory, for minutes. */
const MAX_DOWNLOADS = 256;

/** Bounds the work in hand, each kind in a room of its own. What a cache can answer never comes here. */
export type Admission = {
  /** Does the work when its turn comes, or throws a 503 or 429. The place is held until it is done or the visitor leaves. */
  run: <T>(room: RoomName, response: ServerResponse, work: () => Promise<T>) => Promise<T>;
  /** The refusal that this request would get now, counted as given. */
  refuseEarly: (room: RoomName, request: IncomingMessage) => Failure | undefined;
  rooms: Record<RoomName, Pick<Room, 'inside' | 'waiting'>>;
};

type Options = {
  settings: Pick<Settings, 'MAX_IN_FLIGHT' | 'MAX_WAITING' | 'MAX_WAIT'>;
  metrics: WebMetrics;
  lull: Lull;
  clientOf: (request: IncomingMessage) => string | undefined;
};

// One of each for all: under overload, even a stack trace for each is too dear.
const REFUSALS = {
  overloaded: new Failure('unavailable', 'The site is very busy. Please try again in a moment.', {
    reason: 'overloaded',
  }),
  client_rate: new Failure('rate_limited', 'Too many requests at once. Please try again in a moment.', {
    reason: 'client_rate',
  }),
};
const VISITOR_LEFT = new Failure('unavailable', 'The connection was closed.');

export function createAdmission({ settings, metrics, lull, clientOf }: Options): Admission {
  function open(name: RoomName, places = settings.MAX_IN_FLIGHT): Room {
    const { MAX_WAITING: maxWaiting, MAX_WAIT: maxWait } = settings;
    const clientPlaces = Math.min(CLIENT_PLACES[name], Math.ceil(places * CLIENT_SHARE));
    metrics.waited.zero({ room: name });
    return createRoom({ places, clientPlaces, maxWaiting, maxWait }, () => performance.now());
  }

  const rooms = {
    forms: open('forms'),
    links: open('links'),
    checks: open('checks'),
    renders: open('renders'),
    reads: open('reads'),
    pictures: open('pictures'),
    downloads: open('downloads', Math.min(settings.MAX_IN_FLIGHT, MAX_DOWNLOADS)),
  };

  function refuse(refusal: TurnedAway): Failure {
    metrics.refused.inc({ reason: refusal === 'overloaded' ? 'overload' : 'rate_limit' });
    return REFUSALS[refusal];
  }

  function refuseEarly(name: RoomName, request: IncomingMessage): Failure | undefined {
    const refusal = rooms[name].refusalFor(clientOf(request));
    return refusal && refuse(refusal);
  }

  async function run<T>(name: RoomName, response: ServerResponse, work: () => Promise<T>): Promise<T> {
    if (response.closed) throw VISITOR_LEFT;
    const room = rooms[name];
    const client = clientOf(response.req);
    const refusal = room.refusalFor(client);
    if (refusal) throw refuse(refusal);

    let endWait: ((failure: Failure | undefined) => void) | undefined;
    const guest: Guest = { client, onTurn: (late) => endWait?.(late && refuse(late)) };
    const leave = (): void => {
      room.leave(guest);
      endWait?.(VISITOR_LEFT);
    };
    response.once('close', leave);
    try {
      if (room.join(guest) === 'inside') metrics.waited.observe({ room: name }, 0);
      else {
        const recordWait = metrics.waited.startTimer({ room: name });
        const failure = await new Promise<Failure | undefined>((resolve) => (endWait = resolve));
        recordWait();
        if (failure) throw failure;
        // A form goes on at once, which keeps its order.
        if (name !== 'forms') await lull.next();
      }
      return await work();
    } finally {
      response.off('close', leave);
      room.leave(guest);
    }
  }

  return { run, refuseEarly, rooms };
}
