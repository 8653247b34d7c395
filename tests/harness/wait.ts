import { setTimeout as sleep } from 'node:timers/promises';

const DEFAULT_TIMEOUT = 60_000;
const POLL_INTERVAL = 50;

type NotYet = false | null | undefined | 0 | '';

/** Asks `check` until it gives something truthy, and returns that. An error that it throws ends the wait. */
export async function waitUntil<Value>(
  what: string,
  check: () => Promise<Value | NotYet> | Value | NotYet,
  timeout: number = DEFAULT_TIMEOUT,
): Promise<Value> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const value = await check();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Waited ${timeout / 1000} s for ${what}`);
    await sleep(POLL_INTERVAL);
  }
}
