import { cp } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fingerprint } from '#infra/scripts/project.ts';
import { cachedDirectory } from './cached-directory.ts';
import { BUILT_COMMAND } from './cli.ts';
import { metricsText } from './metrics.ts';
import { reservePort } from './ports.ts';
import { type Environment, temporaryDirectory } from './processes.ts';
import { planProcess, type ProductProcess } from './product-process.ts';

const HOUR = 3_600_000;
const LONGER_THAN_ONE_RESIZE = 3000;

/** A new site spends much of its first minute on the sizes of its sample pictures. */
export async function letPicturesBeSized(site: ProductProcess): Promise<void> {
  const resizes = async (): Promise<string | undefined> =>
    /^gardawan_image_resizes_total.*/m.exec(await metricsText(site))?.[0];
  let before: string | undefined;
  do {
    before = await resizes();
    await delay(LONGER_THAN_ONE_RESIZE);
  } while (before !== (await resizes()));
}

/**
 * Fills a DATA_DIR with a copy of one that the product has already set up, which saves PGlite's slow first start.
 * The original is made again after an hour, since sample content is dated from its first start.
 */
export async function copyPreparedData(destination: string, sampleContent: string | undefined): Promise<void> {
  const sources = fingerprint(['server/core', 'server/cli', 'package-lock.json']);

  async function setUp(directory: string): Promise<void> {
    const env: Environment = {
      DATA_DIR: directory,
      SAMPLE_CONTENT: sampleContent,
      CONSOLE_PORT: String(await reservePort()),
    };
    const plan = { name: 'first-start', command: BUILT_COMMAND, env } as const;
    const site = await planProcess({ ...plan, port: await reservePort(), directory: temporaryDirectory() });
    await site.start();
    if (sampleContent !== 'off') await letPicturesBeSized(site);
    await site.kill('SIGTERM');
  }

  const original = await cachedDirectory(`data-samples-${sampleContent ?? 'default'}`, sources, setUp, HOUR);
  await cp(original, path.resolve(destination), { recursive: true });
}
