import { randomBytes } from 'node:crypto';
import path from 'node:path';
import type { RoleName } from '#server/platform/role.ts';
import { BUILT_COMMAND, type Command } from './cli.ts';
import { copyPreparedData } from './embedded-data.ts';
import { directoryMailbox, type Mailbox } from './mailbox.ts';
import { reservePort } from './ports.ts';
import { createDatabase, type Database, type Postgres, startPostgres } from './postgres.ts';
import type { Environment } from './processes.ts';
import { loopbackUrl, planProcess, type ProductProcess } from './product-process.ts';
import { type Redis, startRedis } from './redis.ts';
import { type Smtp, startSmtp } from './smtp.ts';

export type StackOptions = {
  /** embedded: one process on PGlite. real: a process per role on PostgreSQL, Redis and SMTP. web: that role alone. */
  mode: 'embedded' | 'real' | 'web';
  /** Settings for every process. A value of undefined removes one of the harness's own. */
  env?: Environment;
  /** How many processes of each role a real stack has. Web number i talks to core number i, wrapping round. */
  webs?: number;
  cores?: number;
  workers?: number;
  /** Gives a real stack a console, which an embedded one always has. */
  console?: boolean;
  /** Gives a real stack a cluster of its own, which may be restarted. */
  ownPostgres?: boolean;
  /** A database of the test's own making, such as one behind a pooler. It is dropped with the stack. */
  database?: Database;
  /** Another installation to run instead of dist/. It makes its own first start. */
  command?: Command;
};

/** What a stack is made of. Its processes have not started yet. */
export type Layout = {
  env: Environment;
  coreUrl: string;
  webs: ProductProcess[];
  cores: ProductProcess[];
  workers: ProductProcess[];
  console?: ProductProcess;
  mailbox?: Mailbox;
  database?: Database;
  postgres?: Postgres;
  redis?: Redis;
  smtp?: Smtp;
};

export type Site = { directory: string; onStop: (step: () => Promise<unknown>) => void };

const newSecret = (): string => randomBytes(24).toString('hex');
const reservePorts = (count: number): Promise<number[]> => Promise.all(Array.from({ length: count }, reservePort));

// A busy machine must not pass for a core that hangs.
const FOR_TESTS = { RATE_LIMIT: 'off', WARM_UP: 'off', CORE_TIMEOUT: '60s' };
/** For measuring: what a deployed site would have in their place. */
export const AS_DEPLOYED = { WARM_UP: undefined, CORE_TIMEOUT: undefined };

function commonSettings(sitePort: number, directory: string): Environment {
  return {
    PUBLIC_URL: loopbackUrl(sitePort),
    DATA_DIR: path.join(directory, 'data'),
    APP_SECRET: newSecret(),
    CORE_API_TOKEN: newSecret(),
    OPERATOR_TOKEN: newSecret(),
    ...FOR_TESTS,
    LEAD_DIGEST: 'off',
    SAMPLE_CONTENT: 'off',
  };
}

async function layOutEmbedded({ env: given, command }: StackOptions, { directory }: Site): Promise<Layout> {
  const [port, corePort, consolePort] = [await reservePort(), await reservePort(), await reservePort()];
  const env: Environment = {
    ...commonSettings(port, directory),
    CORE_PORT: String(corePort),
    CONSOLE_PORT: String(consolePort),
    CONSOLE_URL: loopbackUrl(consolePort),
    ...given,
  };
  if (!command && !given?.DATA_DIR && env.DATA_DIR) await copyPreparedData(env.DATA_DIR, env.SAMPLE_CONTENT);
  const all = [await planProcess({ name: 'gardawan', command: command ?? BUILT_COMMAND, port, env, directory })];
  const mailbox = directoryMailbox(path.resolve(directory, env.DATA_DIR ?? '.data', 'mail'));
  return { env, coreUrl: loopbackUrl(corePort), webs: all, cores: all, workers: all, mailbox };
}

async function layOutWeb({ env: given, command = BUILT_COMMAND }: StackOptions, { directory }: Site): Promise<Layout> {
  const port = await reservePort();
  const env: Environment = { PUBLIC_URL: loopbackUrl(port), ...FOR_TESTS, ...given };
  const web = await planProcess({ name: 'web', role: 'web', command, port, env, directory });
  return { env, coreUrl: env.CORE_API_URL ?? '', webs: [web], cores: [], workers: [] };
}

async function layOutReal(options: StackOptions, { directory, onStop }: Site): Promise<Layout> {
  const { webs = 1, cores = 1, workers = 1, command = BUILT_COMMAND } = options;
  const postgres = options.ownPostgres ? await startPostgres() : undefined;
  const database = options.database ?? (await (postgres?.createDatabase() ?? createDatabase()));
  onStop(postgres?.stop ?? database.drop);
  const redis = await startRedis();
  onStop(redis.stop);
  const smtp = await startSmtp();
  onStop(smtp.stop);

  const sitePort = options.env?.PORT ? Number(options.env.PORT) : await reservePort();
  const webPorts = [sitePort, ...(await reservePorts(webs))].slice(0, webs);
  const firstCorePort = await reservePort();
  const corePorts = [firstCorePort, ...(await reservePorts(cores))].slice(0, cores);
  const consolePort = options.console ? await reservePort() : undefined;
  const env: Environment = {
    ...commonSettings(sitePort, directory),
    CONSOLE_URL: consolePort === undefined ? undefined : loopbackUrl(consolePort),
    DATABASE_URL: database.url,
    REDIS_URL: redis.url,
    SMTP_URL: smtp.url,
    ...options.env,
  };

  function plan(role: RoleName, ports: number[]): Promise<ProductProcess[]> {
    const settings = (index: number): Environment =>
      role === 'web' || role === 'console'
        ? { CORE_API_URL: loopbackUrl(corePorts[index % cores] ?? firstCorePort), ...env }
        : env;
    return Promise.all(
      ports.map((port, index) =>
        planProcess({ name: `${role}-${index + 1}`, role, command, port, env: settings(index), directory }),
      ),
    );
  }

  return {
    env: { CORE_API_URL: loopbackUrl(firstCorePort), ...env },
    coreUrl: loopbackUrl(firstCorePort),
    webs: await plan('web', webPorts),
    cores: await plan('core', corePorts),
    workers: await plan('worker', await reservePorts(workers)),
    console: (await plan('console', consolePort ? [consolePort] : []))[0],
    mailbox: smtp.mailbox,
    database,
    postgres,
    redis,
    smtp,
  };
}

export const LAYOUTS = { embedded: layOutEmbedded, real: layOutReal, web: layOutWeb };
