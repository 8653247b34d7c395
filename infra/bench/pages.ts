import { cpSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fingerprint, projectPath } from '#infra/scripts/project.ts';
import { answers } from '#tests/harness/http.ts';
import { letPicturesBeSized } from '#tests/harness/embedded-data.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { outputOf, startChild, type Child } from '#tests/harness/processes.ts';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { AS_DEPLOYED, startStack } from '#tests/harness/stack.ts';
import { atLeast, race, wrk, type Contender, type Verdict } from './measure.ts';

const SLUG = 'cloud-security-day';
const PEER_SOURCE = 'infra/bench/next-peer';
const BROWSER = ['-c32', '-H', 'Accept-Encoding: gzip, br', '-H', 'User-Agent: Mozilla/5.0 Chrome/140.0'];

/** Installed and built outside the project, which keeps Next.js out of its dependencies. */
async function startNext(siteUrl: string, port: number): Promise<Child> {
  const cwd = path.join(tmpdir(), `gardawan-next-peer-${fingerprint([PEER_SOURCE]).slice(0, 12)}`);
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1', SITE_URL: siteUrl };
  const next = 'node_modules/next/dist/bin/next';
  if (!existsSync(path.join(cwd, '.next', 'BUILD_ID'))) {
    console.log('Installing and building the Next.js peer...');
    cpSync(projectPath(PEER_SOURCE), cwd, { recursive: true });
    await outputOf('npm', ['install', '--no-audit', '--no-fund'], { cwd, env });
    await outputOf(process.execPath, [next, 'build'], { cwd, env });
  }
  return startChild(process.execPath, [next, 'start', '-H', '127.0.0.1', '-p', String(port)], { cwd, env });
}

function loading(url: string): Contender {
  return async (seconds) => (await wrk(url, seconds, BROWSER)).rate;
}

export async function benchPages(): Promise<Verdict[]> {
  const stack = await startStack({
    mode: 'real',
    webs: 2,
    env: { SAMPLE_CONTENT: 'on', RATE_LIMIT: 'on', ...AS_DEPLOYED },
  });
  const peers: Child[] = [];
  try {
    // One client may cause only so many renders and reads, and here one client makes them all.
    const [, unlimited = stack.web] = stack.webs;
    await unlimited.restart({ PAGE_CACHE: 'off', RATE_LIMIT: 'off' });
    await letPicturesBeSized(stack.worker);
    const [cached = '', uncached = ''] = stack.webs.map((web) => `${web.url}/events/${SLUG}`);
    const [nextPort, barePort] = [await reservePort(), await reservePort()];
    const next = await startNext(unlimited.url, nextPort);
    peers.push(next);
    await next.waitUntilReady(() => answers(`${loopbackUrl(nextPort)}/isr/${SLUG}`));
    await answers(cached);
    const bare = startChild(process.execPath, [projectPath('infra/bench/bare-node.js'), cached, String(barePort)]);
    peers.push(bare);
    await bare.waitUntilReady(() => answers(loopbackUrl(barePort)));

    const ratio = await race({
      cached: loading(cached),
      'cached in Indonesian': loading(cached.replace('/events/', '/id/events/')),
      'bare Node': loading(loopbackUrl(barePort)),
      'Next.js ISR': loading(`${loopbackUrl(nextPort)}/isr/${SLUG}`),
      uncached: loading(uncached),
      'Next.js dynamic': loading(`${loopbackUrl(nextPort)}/dynamic/${SLUG}`),
    });
    return [
      atLeast('Cached event page / Next.js ISR', ratio('cached', 'Next.js ISR'), 25),
      atLeast('The same in Indonesian / Next.js ISR', ratio('cached in Indonesian', 'Next.js ISR'), 25),
      atLeast('Cached event page / bare Node', ratio('cached', 'bare Node'), 0.8),
      atLeast('PAGE_CACHE=off / Next.js dynamic', ratio('uncached', 'Next.js dynamic'), 1),
    ];
  } finally {
    await Promise.all([...peers.map((peer) => peer.kill()), stack.stop()]);
  }
}
