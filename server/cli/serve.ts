import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Router } from 'express';
import { Registry } from 'prom-client';
import { requireDiskRoom } from '#server/core/db/disk-room.ts';
import { checkRoleSettings, rolesToRun } from '#server/platform/config/roles.ts';
import { readSettings, type Settings } from '#server/platform/config/settings.ts';
import { siteOf } from '#server/platform/config/site.ts';
import type { DataDirLock } from '#server/platform/data-dir-lock.ts';
import { withDeadline } from '#server/platform/deadline.ts';
import { listen, type ListenOptions } from '#server/platform/http/listener.ts';
import { createLogger, type Logger } from '#server/platform/log.ts';
import { announceRoles, startOps, type Readiness } from '#server/platform/ops.ts';
import type { RoleName, RunningRole } from '#server/platform/role.ts';
import { startTracing } from '#server/platform/tracing/start-tracing.ts';
import { claimDataDir, dataDirInUse } from './claim-data-dir.ts';
import { startRoles } from './start-roles.ts';
import { watchDisk } from './watch-disk.ts';

async function lockIfEmbedded(settings: Settings, roles: readonly RoleName[]): Promise<DataDirLock | undefined> {
  if (settings.DATABASE_URL || !roles.includes('core')) return undefined;
  const claim = await claimDataDir(settings.DATA_DIR, 'serve');
  if ('holder' in claim) throw dataDirInUse(settings.DATA_DIR, claim.holder);
  await requireDiskRoom(settings.DATA_DIR);
  return claim.lock;
}

const USUAL_CONSOLE_PORT = 3001;

// Tried before the database opens: a busy port is reported at once, and links can name a port that the system chose.
async function tryPort(options: ListenOptions): Promise<{ port: number; url: string }> {
  const trial = await listen((_, response) => response.writeHead(503).end(), options);
  await trial.close();
  return trial;
}

async function withPorts(given: Settings, roles: readonly RoleName[]): Promise<Settings> {
  const settings = { ...given };
  if (roles.includes('web'))
    settings.PORT = (await tryPort({ host: given.HOST, port: given.PORT, settingNames: 'HOST and PORT' })).port;
  if (!roles.includes('console')) return settings;
  const onPort = (port: number): ReturnType<typeof tryPort> =>
    tryPort({ host: given.CONSOLE_HOST, port, settingNames: 'CONSOLE_HOST and CONSOLE_PORT' });
  const isTaken = [settings.PORT, given.OPS_PORT, given.CORE_PORT].includes(USUAL_CONSOLE_PORT);
  const { port, url } = await (given.CONSOLE_PORT === undefined
    ? onPort(isTaken ? 0 : USUAL_CONSOLE_PORT).catch(() => onPort(0))
    : onPort(given.CONSOLE_PORT));
  return { ...settings, CONSOLE_PORT: port, CONSOLE_URL: given.CONSOLE_URL ?? url };
}

async function mailboxOf(settings: Settings, roles: readonly RoleName[]): Promise<Router[]> {
  if (settings.SMTP_URL || !roles.includes('worker')) return [];
  const { mailboxRoutes } = await import('#server/worker/mail/mailbox-page.ts');
  return [mailboxRoutes(settings)];
}

/** Anything but a terminal may be a log, which more people read than should be admins. */
async function firstAdminAdvice(makeLink: () => Promise<string>): Promise<string> {
  const link = process.stderr.isTTY && (await makeLink().catch(() => undefined));
  if (link) return `  Open this within 15 minutes to become the console’s first admin:\n  ${link}\n\n`;
  return '  The console has no staff yet. Add an admin with: gardawan staff add EMAIL --role admin\n\n';
}

function stopSignal(): Promise<string> {
  // The listeners stay, because npm and a terminal both pass on one Ctrl-C.
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

function logCrashes(log: Logger): void {
  // Node's own report would print the error's fields, which may hold a row or an address.
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Crashed');
    process.exit(1);
  });
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed with nobody waiting for it'));
}

async function stopInReverse(parts: RunningRole[]): Promise<void> {
  for (const part of parts.toReversed()) await part.stop();
}

/** Resolves after a signal, once everything has stopped. */
export async function serve(options: { role?: RoleName; dev?: boolean }): Promise<void> {
  const given = readSettings(process.env);
  const roles = rolesToRun(given, options.role);
  checkRoleSettings(given, roles);
  const lock = await lockIfEmbedded(given, roles);
  const settings = await withPorts(given, roles);
  // With memory to spare, V8 lets the heap grow to four times its live size: 440 MB for a busy web process.
  setFlagsFromString('--heap-growing-percent=30');
  const log = createLogger(settings.LOG_LEVEL);
  logCrashes(log);

  const platform = { settings, log, registry: new Registry() };
  const stopTracing = await startTracing(platform, roles);
  announceRoles(platform.registry, roles);
  const parts: RunningRole[] = [];
  let serving = false;
  const checkDisk = lock && watchDisk(settings.DATA_DIR, log);
  async function readiness(): Promise<Readiness> {
    const cause = await checkDisk?.();
    if (cause) return { status: false, cause };
    return { status: serving && (await Promise.all(parts.map((part) => part.isReady()))).every(Boolean) };
  }
  const mailbox = await mailboxOf(settings, roles);
  const ops = await startOps(platform, readiness, mailbox);

  const onStarted = (part: RunningRole): void => void parts.push(part);
  let makeFirstLink: (() => Promise<string>) | undefined;
  const onNoStaff = (makeLink: () => Promise<string>): void => void (makeFirstLink = makeLink);
  const addresses = await startRoles(platform, { roles, lock, onStarted, onNoStaff, dev: options.dev ?? false }).catch(
    async (error: unknown) => {
      await stopInReverse(parts);
      throw error;
    },
  );
  const stopping = stopSignal();
  serving = true;
  log.info({ roles, ...addresses, ops: ops.url }, 'ready');
  if (addresses.site) process.stderr.write(`\n  Site     ${siteOf(settings).publicUrl}\n`);
  if (addresses.console) process.stderr.write(`  Console  ${addresses.console}\n`);
  if (mailbox.length > 0) process.stderr.write(`  Mailbox  ${ops.url}/mail\n\n`);
  if (makeFirstLink) process.stderr.write(await firstAdminAdvice(makeFirstLink));

  log.info({ signal: await stopping }, 'stopping');
  serving = false;
  for (const part of parts) part.drain?.();
  // A proxy goes on routing here for a while after readiness fails.
  await sleep(settings.DRAIN_DELAY);
  await withDeadline(stopInReverse(parts), settings.SHUTDOWN_TIMEOUT, 'Stopping').catch((err: unknown) => {
    log.error({ err }, 'Stopped with work unfinished');
    process.exitCode = 1;
  });
  await stopTracing();
  log.info('stopped');
}
