import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { settingsSchema } from '#server/platform/config/settings.ts';
import { startMailpit } from '#tests/harness/mailpit.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';
import { tryToHoldPort } from './lock.ts';
import { SetupError } from './setup-error.ts';

const DEFAULT_PORT = '3000';
// The stack brings its own parts, and gives each process its own ports.
const NOT_INHERITED =
  /^(?:DATABASE_URL|(?:QUEUE_)?REDIS_URL|SMTP_URL|CORE_API_URL|(?:OPS|CORE|CONSOLE)_PORT|CONSOLE_URL)$/;
const KEEP_ALIVE_INTERVAL = 60_000;

async function checkPortIsFree(port: string): Promise<void> {
  const probe = await tryToHoldPort(Number(port));
  if (!probe) throw new SetupError(`Port ${port} is in use. Choose another: PORT=3001 npm run stack`);
  probe.close();
}

function describe(stack: Stack, mailboxUrl: string): string {
  const settingsFile = path.join(stack.directory, 'settings.env');
  const exports = Object.entries(stack.env).map(([name, value = '']) => `export ${name}='${value}'\n`);
  writeFileSync(settingsFile, exports.join(''));
  return [
    '',
    `  Site      ${stack.url}`,
    `  Console   ${stack.consoleUrl}`,
    `  Mailbox   ${mailboxUrl}`,
    ...stack.processes.map(({ name, opsUrl, pid }) => `  ${name.padEnd(10)}${opsUrl}/metrics (process ${pid})`),
    '',
    `  Logs      tail -f ${stack.directory}/*.log`,
    `  Commands  source ${settingsFile}; npm run gardawan -- --help`,
    '  Sign in   after that: npm run gardawan -- staff add you@example.com --role admin',
    '',
    'Ctrl-C stops everything and removes its data.',
  ].join('\n');
}

function untilInterrupted(): Promise<void> {
  const keepAlive = setInterval(() => undefined, KEEP_ALIVE_INTERVAL);
  return new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  }).finally(() => clearInterval(keepAlive));
}

const given = Object.entries(process.env).filter(([name]) => name in settingsSchema.shape && !NOT_INHERITED.test(name));
const settings = { PORT: DEFAULT_PORT, SAMPLE_CONTENT: 'on', RATE_LIMIT: 'on', ...Object.fromEntries(given) };
await checkPortIsFree(settings.PORT);
const mailpit = await startMailpit();
const stack = await startStack({ mode: 'real', console: true, env: { ...settings, SMTP_URL: mailpit.url } });
console.log(describe(stack, mailpit.webUrl));
await untilInterrupted();
await stack.stop();
await mailpit.stop();
