// Signing out, from the door or from the console's frame.
import { leaveFor } from '#client/console/api/signing-in.ts';
import { newId, remember } from './device.ts';
import { callWithin, PATIENCE, reasonOf, sendWaiting } from './exchange.ts';
import type { Kept } from './kept.ts';
import { dropList, everyKept } from './storage.ts';

/** A browser that refuses storage has kept nothing. */
const keptDoors = (): Promise<Kept[]> => everyKept().catch(() => []);

/** Gives how many scans could not be sent. */
export async function sendEverything(): Promise<number> {
  await Promise.allSettled((await keptDoors()).map(({ slug }) => sendWaiting(slug)));
  return (await keptDoors()).reduce((count, { waiting }) => count + waiting.length, 0);
}

/** Every list and link goes. Scans that wait stay, for whoever next opens their door. Fails with no signal. */
export async function signOut(goTo: string): Promise<void> {
  await callWithin(PATIENCE.usual, 'DELETE', '/session').catch((error: unknown) => {
    if (reasonOf(error) !== 'no_session') throw error;
  });
  remember('signed-out', newId());
  for (const { slug } of await keptDoors()) await dropList(slug);
  leaveFor(goTo, 'signed out');
}
