import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { BUILT_CLI, projectPath } from '#infra/scripts/project.ts';
import { readSettings, settingsSchema } from '#server/platform/config/settings.ts';
import { isolatedEnvironment, runCli } from '#tests/harness/cli.ts';
import { writeEventFile } from '#tests/harness/content.ts';
import { answers, callApi } from '#tests/harness/http.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { runToEnd, startChild, temporaryDirectory } from '#tests/harness/processes.ts';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { programOrSkip } from '#tests/harness/program-or-skip.ts';
import { startRedis } from '#tests/harness/redis.ts';
import { startSmtp } from '#tests/harness/smtp.ts';
import { composeServices, imageDefaults, rolesInChart, rolesInCompose } from './deployed-roles.ts';
import { renderChart, valuesOf } from './helm.ts';
import { registerAndConfirm } from './main-journey.ts';

const LISTENERS = { web: ['', 'OPS_'], core: ['CORE_', 'OPS_'], worker: ['OPS_'], console: ['CONSOLE_', 'OPS_'] };

const inChart = (example) => async (context) => rolesInChart(await programOrSkip(context, 'helm'), example);
const inCompose = async (context) => rolesInCompose(await programOrSkip(context, 'docker-compose'));

describe.for([
  ['the chart', inChart('full')],
  ['the chart with an external core', inChart('external-core')],
  ['the Compose file', inCompose],
])('%s', ([, readRoles]) => {
  const servingRoles = async (context) =>
    Object.entries(await readRoles(context)).filter(([name]) => name !== 'migrate');

  test("gives each role settings that the product's own check accepts", async (context) => {
    expect.hasAssertions();
    for (const [role, { args, env }] of await servingRoles(context)) {
      expect(args[0]).toBe('serve');
      // The CA's file is on a volume, which is not mounted here.
      const checked = await runCli(['check', ...args.slice(1)], { env: { ...env, NODE_EXTRA_CA_CERTS: undefined } });
      expect(checked).toEqual({ code: 0, stdout: `The settings are good for ${role}.\n`, stderr: '' });
      const unknown = Object.keys(env).filter(
        (name) => !(name in settingsSchema.shape) && !/^(?:OTEL_|NODE_|PGPASSWORD$)/.test(name),
      );
      expect(unknown).toEqual([]);
    }
  });

  test('probes and exposes only ports that the role listens on, beyond loopback', async (context) => {
    expect.hasAssertions();
    for (const [role, { env, ports, probes }] of await servingRoles(context)) {
      const settings = readSettings(env);
      const open = LISTENERS[role].filter((prefix) => settings[`${prefix}HOST`] === '0.0.0.0');
      expect(open).toEqual(LISTENERS[role]);
      expect(open.map((prefix) => settings[`${prefix}PORT`])).toEqual(expect.arrayContaining(ports));
      expect(new Set(probes.map(({ port }) => port))).toEqual(new Set([settings.OPS_PORT]));
    }
  });
});

/** Runs the roles as they are deployed, changing only the addresses that each was given. */
async function runAsDeployed(roles) {
  await ensureBuilt();
  const [database, redis, smtp] = [await createDatabase(), await startRedis(), await startSmtp()];
  const [sitePort, corePort, consolePort] = [await reservePort(), await reservePort(), await reservePort()];
  const running = {};
  onTestFinished(async () => {
    await Promise.all(Object.values(running).map(({ child }) => child.kill()));
    await Promise.all([database.drop(), redis.stop(), smtp.stop()]);
  });

  const { password } = new URL(database.url);

  function localise(env, opsPort?) {
    const local = {
      HOST: '127.0.0.1',
      CORE_HOST: '127.0.0.1',
      OPS_HOST: '127.0.0.1',
      PORT: sitePort,
      CORE_PORT: corePort,
      OPS_PORT: opsPort,
      CONSOLE_HOST: '127.0.0.1',
      CONSOLE_PORT: consolePort,
      CONSOLE_URL: loopbackUrl(consolePort),
      DATA_DIR: '/dev/null/not-writable',
      DATABASE_URL: 'PGPASSWORD' in env ? database.url.replace(`:${password}@`, '@') : database.url,
      PGPASSWORD: password,
      REDIS_URL: redis.url,
      SMTP_URL: smtp.url,
      CORE_API_URL: loopbackUrl(corePort),
      PUBLIC_URL: loopbackUrl(sitePort),
      OTEL_EXPORTER_OTLP_ENDPOINT: '',
    };
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(local[name] ?? value)]));
  }

  const migrated = await runCli(roles.migrate.args, { env: localise(roles.migrate.env) });
  expect(migrated).toMatchObject({ code: 0, stdout: expect.stringContaining('Applied') });
  await Promise.all(
    Object.keys(LISTENERS)
      .filter((role) => role in roles)
      .map(async (role) => {
        const opsPort = await reservePort();
        const env = isolatedEnvironment(localise(roles[role].env, opsPort));
        const child = startChild(process.execPath, [BUILT_CLI, ...roles[role].args], {
          env,
          cwd: temporaryDirectory(),
        });
        const probes = () => Promise.all(roles[role].probes.map(({ path }) => answers(loopbackUrl(opsPort) + path)));
        running[role] = { child, passesProbes: async () => (await probes()).every(Boolean) };
        await child.waitUntilReady(running[role].passesProbes);
      }),
  );

  const event = writeEventFile(temporaryDirectory());
  const operator = { CORE_API_URL: loopbackUrl(corePort), OPERATOR_TOKEN: roles.core.env.OPERATOR_TOKEN };
  expect(await runCli(['events', 'publish', event.file], { env: operator })).toMatchObject({ code: 0 });
  return { ...running, redis, smtp, event, operator, siteUrl: loopbackUrl(sitePort) };
}

const portOfCore = (roles) => [new URL(roles.web.env.CORE_API_URL).port, roles.core.env.CORE_PORT];

test("the Compose file's roles migrate, pass their health checks, complete a registration and sign an admin in", async (context) => {
  const roles = await inCompose(context);
  expect(new Set(portOfCore(roles)).size).toBe(1);
  const { siteUrl, event, smtp, operator } = await runAsDeployed(roles);
  expect(await registerAndConfirm(siteUrl, event.slug, smtp.mailbox)).toContain('Registration Confirmed!');

  await runCli(['staff', 'add', 'admin@example.com', '--role', 'admin'], { env: operator });
  const { stdout } = await runCli(['staff', 'link', 'admin@example.com'], { env: operator });
  const { origin, hash } = new URL(/http\S+/.exec(stdout)![0]);
  expect(
    (await callApi(`${origin}/api/sign-in/link`, { body: { token: hash.slice(1) }, headers: { origin } })).status,
  ).toBe(200);
});

test("the chart's roles complete a registration; without core and Redis, web stays ready and helm test fails", async (context) => {
  const helm = await programOrSkip(context, 'helm');
  const roles = await rolesInChart(helm, 'minimal');
  expect(new Set(portOfCore(roles)).size).toBe(1);
  const { siteUrl, event, smtp, redis, web, core } = await runAsDeployed(roles);
  const testPod = (await renderChart(helm, valuesOf('minimal'))).find(({ kind }) => kind === 'Pod');
  const { command, args } = testPod.spec.containers[0];
  const helmTest = () => runToEnd(process.execPath, [...command.slice(1), ...args], { env: { SITE_URL: siteUrl } });

  expect(await registerAndConfirm(siteUrl, event.slug, smtp.mailbox)).toContain('Registration Confirmed!');
  expect(await helmTest()).toMatchObject({ code: 0 });

  await Promise.all([core.child.kill(), redis.kill()]);
  expect(await helmTest()).toMatchObject({ code: 1, stdout: expect.stringMatching(/^ok \/ 200.*FAILED/s) });
  expect(await web.passesProbes()).toBe(true);
});

test("the image's entry point is the package's command", () => {
  const { bin } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'));
  expect(Object.keys(bin)).toEqual([imageDefaults().entrypoint]);
});

// These join the file's own containers to each other.
const SET_BY_COMPOSE =
  /^(?:(?:OPS_|CORE_|CONSOLE_)?(?:HOST|PORT)|DATA_DIR|DATABASE_URL|REDIS_URL|CORE_API_URL|MIGRATE_ON_START)$/;
const SECRET_HOLDERS = {
  APP_SECRET: ['core', 'worker'],
  CORE_API_TOKEN: ['core', 'web'],
  OPERATOR_TOKEN: ['core'],
  OIDC_ISSUER: ['core'],
  OIDC_CLIENT_ID: ['core'],
  OIDC_CLIENT_SECRET: ['core'],
  SMTP_URL: ['worker'],
  QUEUE_REDIS_URL: ['worker'],
  WEBHOOK_URL: ['core', 'worker'],
  WEBHOOK_SECRET: ['core', 'worker'],
};

test('Compose passes every setting to every role, and a secret only to those that use it', async (context) => {
  const names = Object.keys(settingsSchema.shape);
  const given = Object.fromEntries(names.map((name) => [name, `given-${name}`]));
  const services = await composeServices(await programOrSkip(context, 'docker-compose'), given);
  const roles = ['console', 'core', 'migrate', 'web', 'worker'];
  const reached = (name) => roles.filter((role) => services[role].environment[name] === given[name]);
  const expected = (name) => (SET_BY_COMPOSE.test(name) ? [] : (SECRET_HOLDERS[name] ?? roles));
  const table = (holders) => Object.fromEntries(names.map((name) => [name, holders(name).join(' ')]));
  expect(table(reached), 'add a new setting to x-common in docker-compose.yml').toEqual(table(expected));
});

test('with Compose, any database password reaches PostgreSQL and its clients as typed', async (context) => {
  const POSTGRES_PASSWORD = 'a/b#c@d:e%2F?';
  const { postgres, core } = await composeServices(await programOrSkip(context, 'docker-compose'), {
    POSTGRES_PASSWORD,
  });
  expect(postgres.environment.POSTGRES_PASSWORD).toBe(POSTGRES_PASSWORD);
  expect(core.environment.PGPASSWORD).toBe(POSTGRES_PASSWORD);
  expect(new URL(core.environment.DATABASE_URL)).toMatchObject({ host: 'postgres:5432', password: '' });
});

test('Compose pins every image, publishes only on loopback and mounts only what exists', async (context) => {
  const services = Object.values(await composeServices(await programOrSkip(context, 'docker-compose')));
  const unpinned = services.map(({ image }) => image).filter((image) => !/:v?\d+\.\d+/.test(image));
  const mounts = services.flatMap(({ volumes = [] }) => volumes).filter(({ type }) => type === 'bind');

  expect(new Set(unpinned)).toEqual(new Set(['gardawan:local']));
  expect(new Set(services.flatMap(({ ports }) => ports.map((port) => port.host_ip)))).toEqual(new Set(['127.0.0.1']));
  expect(mounts.map(({ target }) => target)).not.toContain('/etc/grafana/provisioning');
  expect(mounts.map(({ source }) => source).filter((source) => !existsSync(source))).toEqual([]);
});
