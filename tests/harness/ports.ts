import { randomInt } from 'node:crypto';
import { tryToHoldPort } from '#infra/scripts/lock.ts';

// Both ranges lie below the ports that the system hands out, so no outgoing connection takes one during a restart.
const FIRST_PORT = 12_000;
const PORT_COUNT = 10_000;
const ATTEMPTS = 200;

/**
 * A free loopback port that no other harness process will pick while this one lives, even when nothing listens on it.
 * The claim is a listener on a companion port.
 */
export async function reservePort(): Promise<number> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    const port = FIRST_PORT + randomInt(PORT_COUNT);
    const claim = await tryToHoldPort(port + PORT_COUNT);
    const probe = claim && (await tryToHoldPort(port));
    if (probe) {
      await new Promise((resolve) => probe.close(resolve));
      return port;
    }
    claim?.close();
  }
  throw new Error(`Found no free port from ${FIRST_PORT} to ${FIRST_PORT + PORT_COUNT - 1}`);
}
