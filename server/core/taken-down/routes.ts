import { Router, type RequestHandler } from 'express';
import { sendJson } from '#server/platform/http/failure.ts';
import { TAKEN_DOWN_PATH, TAKEN_DOWN_WAIT, type TakenDownAnswer } from '#shared/contracts/taken-down.ts';
import type { Core } from '../core.ts';
import { listTakenDown, takenDownVersion } from './queries.ts';

export type TakenDown = {
  routes: Router;
  /** Goes ahead of the operator's routes, so that web hears of a take-down as soon as its author does. */
  announceChanges: RequestHandler;
};

export function createTakenDown({ db }: Core): TakenDown {
  const waiting = new Set<() => void>();
  let changes = 0;
  let held: { etag: string; list: Promise<TakenDownAnswer> } | undefined;

  /** Says whether a change came in time. */
  function awaitChange(until: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(end, until - performance.now(), false);
      function end(hasChanged = true): void {
        clearTimeout(timer);
        waiting.delete(end);
        resolve(hasChanged);
      }
      waiting.add(end);
    });
  }

  /** A change made through another core, or by the clock, is found by the caller's next request. */
  async function etagOtherThan(known: string | undefined): Promise<string> {
    const until = performance.now() + TAKEN_DOWN_WAIT;
    for (;;) {
      const before = changes;
      const etag = `"${await takenDownVersion(db)}"`;
      if (etag !== known || (changes === before && !(await awaitChange(until)))) return etag;
    }
  }

  async function listAt(etag: string): Promise<TakenDownAnswer> {
    if (held?.etag !== etag) held = { etag, list: listTakenDown(db) };
    try {
      return await held.list;
    } catch (error) {
      held = undefined;
      throw error;
    }
  }

  const routes = Router().get(TAKEN_DOWN_PATH, async (request, response) => {
    const known = request.get('if-none-match')?.replace(/^W\//, '');
    const etag = await etagOtherThan(known);
    const list = etag === known ? undefined : await listAt(etag);
    response.set({ etag, 'cache-control': 'no-store' });
    if (list) sendJson(response, 200, list);
    else response.status(304).end();
  });

  function announce(): void {
    changes++;
    for (const wake of waiting) wake();
  }

  const announceChanges: RequestHandler = (request, response, next) => {
    if (request.method !== 'GET') response.once('close', announce);
    next();
  };

  return { routes, announceChanges };
}
