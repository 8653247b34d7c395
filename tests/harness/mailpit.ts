import { requireProgram } from '#infra/scripts/programs.ts';
import { answers } from './http.ts';
import { reservePort } from './ports.ts';
import { startChild, temporaryDirectory } from './processes.ts';

export type Mailpit = { url: string; webUrl: string; stop: () => Promise<unknown> };

export async function startMailpit(): Promise<Mailpit> {
  const smtp = `127.0.0.1:${await reservePort()}`;
  const web = `127.0.0.1:${await reservePort()}`;
  const server = startChild(
    await requireProgram('mailpit'),
    ['--smtp', smtp, '--listen', web, '--max', '0', '--disable-version-check', '--smtp-disable-rdns'],
    { env: { TMPDIR: temporaryDirectory() } },
  );
  await server.waitUntilReady(() => answers(`http://${web}/readyz`));
  return { url: `smtp://${smtp}`, webUrl: `http://${web}`, stop: () => server.kill() };
}
