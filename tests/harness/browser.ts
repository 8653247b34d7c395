import { test as base, type BrowserContext, type ConsoleMessage, expect } from '@playwright/test';
import { ensureProgram, requireProgram } from '#infra/scripts/programs.ts';
import { QUIET_CHROMIUM_FLAGS } from './chromium.ts';
import { type Stack, type StackOptions, startStack } from './stack.ts';
import { translatePage } from './translator.ts';

const STACK_START_TIMEOUT = 400_000;
/** Chromium's own report of a fade between pages that it left out. It comes before any script of ours could catch it. */
const SKIPPED_TRANSITION = /^Transition was (?:aborted|skipped)/;

type TestFixtures = {
  /** Whether the browser translates every page. */
  translated: boolean;
  /** Allows console errors that match, in this test only. */
  expectConsoleError: (pattern: RegExp) => void;
  /** A further stack, which is stopped when the test ends. */
  startOwnStack: (options: StackOptions) => Promise<Stack>;
};

type WorkerFixtures = { stackOptions: StackOptions; stack: Stack };

/** Collects console errors and uncaught exceptions. Chromium reports each CSP violation as a console error. */
export function watchForErrors(context: BrowserContext): string[] {
  const errors: string[] = [];
  const documents = new Set<string>();
  // Tests check a page's own 404 or 500 through its response.
  const isStatusOfPage = (message: ConsoleMessage): boolean =>
    message.text().includes('the server responded with a status of') && documents.has(message.location().url);

  context.on('request', (request) => {
    if (request.isNavigationRequest()) documents.add(request.url());
  });
  context.on('console', (message) => {
    if (message.type() !== 'error' || isStatusOfPage(message)) return;
    errors.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (uncaught) => {
    const error = uncaught.error();
    if (!SKIPPED_TRANSITION.test(error.message)) errors.push(`Uncaught ${error.stack || String(error)}`);
  });
  return errors;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  launchOptions: [
    async ({ launchOptions }, provide) => {
      // The whole browser draws a window's own interface for every test, which costs as much as the page.
      const executablePath = (await ensureProgram('chromium-headless-shell')) ?? (await requireProgram('chromium'));
      await provide({ ...launchOptions, executablePath, args: QUIET_CHROMIUM_FLAGS });
    },
    { scope: 'worker', timeout: STACK_START_TIMEOUT },
  ],

  stackOptions: [{ mode: 'embedded' }, { scope: 'worker', option: true }],

  stack: [
    async ({ stackOptions }, provide) => {
      const stack = await startStack({ ...stackOptions, env: { SAMPLE_CONTENT: 'on', ...stackOptions.env } });
      await provide(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: STACK_START_TIMEOUT },
  ],

  translated: [false, { option: true }],

  context: async ({ context, translated }, provide) => {
    if (translated) await context.addInitScript(translatePage);
    await provide(context);
  },

  baseURL: ({ stack }, provide) => provide(stack.url),

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  startOwnStack: async ({}, provide) => {
    const stacks: Stack[] = [];
    await provide(async (options) => {
      const stack = await startStack(options);
      stacks.push(stack);
      return stack;
    });
    await Promise.all(stacks.map((stack) => stack.stop()));
  },

  expectConsoleError: [
    // It names startOwnStack so as to finish first: stopping a stack makes its open pages log errors.
    async ({ context, startOwnStack: _startOwnStack }, provide) => {
      const errors = watchForErrors(context);
      const expected: RegExp[] = [];
      await provide((pattern) => void expected.push(pattern));
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, 'console errors, uncaught exceptions and CSP violations').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
