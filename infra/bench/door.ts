import { chromium, type Page } from '@playwright/test';
import { requireProgram } from '#infra/scripts/programs.ts';
import { qrText } from '#shared/rules/ticket.ts';
import { QUIET_CHROMIUM_FLAGS } from '#tests/harness/chromium.ts';
import { signIn } from '#tests/harness/console.ts';
import { startStack } from '#tests/harness/stack.ts';
import { median, p95, under, type Verdict } from './measure.ts';

const GUESTS = 10_000;
const SCANS = 40;
const LONGEST_ANSWER = 100;
const LONGEST_LOAD = 3000;

/** From the start of the navigation. */
async function timeLoad(page: Page, url: string): Promise<number> {
  await page.goto(url);
  const shownAt = await page.waitForFunction(() => document.querySelector('[type=search]') && performance.now());
  return Math.round(Number(await shownAt.jsonValue()));
}

/** From the scanner's Enter until the frame with the answer has been drawn, by the page's own clock. */
async function timeScan(page: Page, code: string, name: string): Promise<number> {
  await page.keyboard.type(code);
  const timer = await page.evaluateHandle((wanted) => {
    const took = new Promise<number>((resolve) => {
      let pressedAt = 0;
      addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { once: true });
      new MutationObserver((_changes, observer) => {
        if (!document.querySelector('dialog')?.textContent.startsWith(`Welcome${wanted}`)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressedAt)));
      }).observe(document.body, { childList: true, subtree: true });
    });
    return { took };
  }, name);
  await page.keyboard.press('Enter');
  return Math.round(await timer.evaluate(({ took }) => took));
}

export async function benchDoor(): Promise<Verdict[]> {
  const stack = await startStack({ mode: 'real', console: true, webs: 0 });
  const browser = await chromium.launch({
    executablePath: await requireProgram('chromium'),
    args: QUIET_CHROMIUM_FLAGS,
  });
  try {
    const { id, slug } = await stack.publishEvent();
    await stack.query(`
      insert into registrations (event_id, status, seated_at, confirmed_at, reminded_at, created_at, fullname, email, company, job_title)
      select ${id}, 'confirmed', day, day, day, day, 'Guest ' || n, 'guest' || n || '@bank' || n % 2000 || '.example', 'Bank ' || n % 2000, 'Engineer'
      from generate_series(1, ${GUESTS}) n, (select now() - interval '1 day' as day) earlier`);
    await stack.query('vacuum analyze');
    const guests = await stack.query<{ ticket: string; fullname: string }>(
      `select ticket, fullname from registrations order by ticket limit ${SCANS * 2}`,
    );
    const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
    await context.addCookies([{ ...(await signIn(stack, 'marketing')).cookie, url: stack.consoleUrl }]);
    const page = await context.newPage();

    async function measure(when: string): Promise<Verdict[]> {
      const load = await timeLoad(page, `${stack.consoleUrl}/door/${slug}`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const times = [];
      for (const { ticket, fullname } of guests.splice(0, SCANS))
        times.push(await timeScan(page, qrText(id, ticket), fullname));
      console.log(`Scans ${when}: median ${median(times)} ms, slowest ${Math.max(...times)} ms`);
      return [
        under(`Opening with ${GUESTS} guests, ${when}`, load, LONGEST_LOAD),
        under(`A scan ${when}, p95`, p95(times), LONGEST_ANSWER),
      ];
    }
    const first = await measure('on a first visit');
    await context.setOffline(true);
    return [...first, ...(await measure('offline'))];
  } finally {
    await browser.close();
    await stack.stop();
  }
}
