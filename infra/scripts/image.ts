// Builds the Dockerfile with buildah, which needs no engine and no image registry, and tries the result as a visitor.
import assert from 'node:assert/strict';
import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { registerAndConfirm } from '#tests/deploy/main-journey.ts';
import { cachedDirectory } from '#tests/harness/cached-directory.ts';
import { writeEventFile } from '#tests/harness/content.ts';
import { directoryMailbox } from '#tests/harness/mailbox.ts';
import { metricsText } from '#tests/harness/metrics.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { outputOf, runToEnd, startChild, temporaryDirectory } from '#tests/harness/processes.ts';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import { requireProgram } from './programs.ts';
import { PROJECT_ROOT } from './project.ts';
import { SetupError } from './setup-error.ts';
import { isRoot } from './unprivileged.ts';

const BASE_IMAGE = 'localhost/gardawan-base';
const IMAGE = 'localhost/gardawan';
const REVISION = 'image-trial';
const CA_BUNDLE = '/etc/ssl/certs/ca-certificates.crt';
const WITHOUT_AN_ENGINE = ['--isolation=chroot', '--network=host'];
const LIMITS = ['--ulimit=nofile=4096:4096', '--ulimit=nproc=4096:4096'];

const imageSchema = z.object({
  Docker: z.object({
    config: z.object({
      User: z.string(),
      Entrypoint: z.array(z.string()),
      Cmd: z.array(z.string()),
      Healthcheck: z.object({ Test: z.array(z.string()) }),
    }),
  }),
});

if (!isRoot()) throw new SetupError('Making the base needs root. With Docker, use instead: docker build -t gardawan .');
const program = await requireProgram('buildah');
await requireProgram('netavark');
const work = temporaryDirectory();
// The image's user must be able to enter its root, which lies in here.
chmodSync(work, 0o755);
// A machine without a container engine has no trust policy. This one admits only the images made here.
const localOnly = { 'containers-storage': { '': [{ type: 'insecureAcceptAnything' }] } };
writeFileSync(`${work}/policy.json`, JSON.stringify({ default: [{ type: 'reject' }], transports: localOnly }));
const policy = `--signature-policy=${work}/policy.json`;
const storage = ['--storage-driver=vfs', `--root=${work}/images`, `--runroot=${work}/run`];
const buildah = async (...args: string[]): Promise<string> => (await outputOf(program, [...storage, ...args])).trim();

/** Debian with Node 24 and npm in /usr/local, which is what the official slim image is too. */
async function layOutBase(root: string): Promise<void> {
  await outputOf(await requireProgram('debootstrap'), ['--variant=minbase', 'bookworm', root]);
  const nodePrefix = path.resolve(realpathSync(await requireProgram('node24')), '../..');
  cpSync(nodePrefix, `${root}/opt/node`, { recursive: true, verbatimSymlinks: true });
  for (const name of ['node', 'npm']) symlinkSync(`/opt/node/bin/${name}`, `${root}/usr/local/bin/${name}`);
  // This machine's authorities, in case it reaches the npm registry through a proxy.
  mkdirSync(path.dirname(root + CA_BUNDLE), { recursive: true });
  copyFileSync(CA_BUNDLE, root + CA_BUNDLE);
}

async function makeBaseImage(): Promise<void> {
  const root = await cachedDirectory('image-base', 'bookworm', layOutBase);
  const container = await buildah('from', 'scratch');
  await buildah('add', container, root, '/');
  await buildah('config', `--env=NODE_EXTRA_CA_CERTS=${CA_BUNDLE}`, container);
  await buildah('commit', policy, '--rm', container, BASE_IMAGE);
}

async function tryImage(): Promise<void> {
  const { config } = imageSchema.parse(JSON.parse(await buildah('inspect', '--type=image', IMAGE))).Docker;
  assert.match(config.User, /^[1-9]\d*:[1-9]\d*$/, 'The user must be numeric and not root');
  const container = await buildah('from', policy, '--pull=never', ...LIMITS, IMAGE);
  const root = await buildah('mount', container);
  assert.ok(!existsSync(`${root}/app/node_modules/typescript`), 'The image holds development dependencies');
  // With these closed, the image's user can write nowhere but on the volume, as on a read-only root file system.
  for (const directory of ['/tmp', '/var/tmp']) chmodSync(root + directory, 0o555);
  const volume = path.join(work, 'volume');
  await outputOf('cp', ['-a', `${root}/data`, volume]);

  const [port, opsPort] = [await reservePort(), await reservePort()];
  // It shares this machine's network, so it is kept to free ports on loopback. Nothing else is set.
  const addresses = { HOST: '127.0.0.1', OPS_HOST: '127.0.0.1', PORT: port, OPS_PORT: opsPort };
  const settings = Object.entries(addresses).map(([name, value]) => `--env=${name}=${value}`);
  const inContainer = [
    ...storage,
    'run',
    ...WITHOUT_AN_ENGINE,
    `--volume=${volume}:/data`,
    ...settings,
    container,
    '--',
  ];
  const run = (...command: string[]): ReturnType<typeof runToEnd> => runToEnd(program, [...inContainer, ...command]);
  const isHealthy = async (): Promise<boolean> => (await run(...config.Healthcheck.Test.slice(1))).code === 0;

  assert.ok(!(await isHealthy()), 'The health check passes with nothing running');
  // An engine signals the container's first process, whereas buildah kills it, so that process notes its id.
  const first = ['sh', '-c', 'echo $$ > /data/first.pid && exec "$@"', 'sh', ...config.Entrypoint, ...config.Cmd];
  const site = startChild(program, [...inContainer, ...first], { orphanSignal: 'SIGTERM' });
  await site.waitUntilReady(isHealthy);
  console.log(`Healthy as user ${config.User}, on Node ${(await run('node', '--version')).stdout.trim()}.`);
  const metrics = await metricsText({ opsUrl: loopbackUrl(opsPort) });
  assert.ok(metrics.includes(`revision="${REVISION}"`), 'The build metric lacks the revision that was given');

  const event = writeEventFile(volume);
  const published = await run(...config.Entrypoint, 'events', 'publish', `/data/${event.slug}.md`);
  assert.equal(published.code, 0, published.stderr);
  for (const slug of [event.slug, 'cloud-security-day']) {
    const page = await registerAndConfirm(loopbackUrl(port), slug, directoryMailbox(`${volume}/mail`));
    assert.match(page, /Registration Confirmed!/);
    console.log(`Registered for ${slug} and confirmed from the mail.`);
  }

  process.kill(Number(readFileSync(`${volume}/first.pid`, 'utf8')), 'SIGTERM');
  await waitUntil('the container to stop', () => !site.isRunning());
  const exit = await site.exited;
  assert.ok(site.output().includes('"msg":"stopped"'), 'SIGTERM did not reach Node');
  assert.equal(exit.code, 0);
  console.log('Stopped cleanly on SIGTERM.');
}

console.log('Making a base image from Debian and Node 24...');
await makeBaseImage();
console.log('Building the Dockerfile...');
const options = ['--format=docker', '--pull=never', `--tag=${IMAGE}`];
options.push(`--build-arg=BASE_IMAGE=${BASE_IMAGE}`, `--build-arg=GARDAWAN_REVISION=${REVISION}`);
await buildah('build', policy, ...WITHOUT_AN_ENGINE, ...LIMITS, ...options, PROJECT_ROOT);
await tryImage();
