import { Builder, type WebDriver } from 'selenium-webdriver';
import { requireProgram } from '#infra/scripts/programs.ts';
import { reservePort } from './ports.ts';
import { startChild, temporaryDirectory } from './processes.ts';

/** Safari's engine, as Debian builds it, on a screen of its own. */
export async function startWebKit(): Promise<{ driver: WebDriver; stop: () => Promise<void> }> {
  // It writes the number of a free display once that is ready.
  const screen = startChild(await requireProgram('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp'], {
    orphanSignal: 'SIGTERM',
  });
  const display = (): string | undefined => /^\d+$/m.exec(screen.output())?.[0];
  await screen.waitUntilReady(() => display() !== undefined);

  const port = await reservePort();
  const url = `http://127.0.0.1:${port}`;
  const server = startChild(await requireProgram('WebKitWebDriver'), [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: temporaryDirectory(), DISPLAY: `:${display()}`, NO_AT_BRIDGE: '1' },
  });
  await server.waitUntilReady(() =>
    fetch(`${url}/status`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
  return {
    driver,
    async stop() {
      await driver.quit();
      await server.kill();
      await screen.kill('SIGTERM');
    },
  };
}
