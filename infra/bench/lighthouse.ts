// Audits four kinds of page with Lighthouse's mobile profile, and fails when one is under its target.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import * as z from 'zod';
import { requireProgram } from '#infra/scripts/programs.ts';
import { articleListAnswer } from '#shared/contracts/answers.ts';
import { QUIET_CHROMIUM_FLAGS } from '#tests/harness/chromium.ts';
import { letPicturesBeSized } from '#tests/harness/embedded-data.ts';
import { reservePort } from '#tests/harness/ports.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';
import { type Audit, CATEGORIES, medianAudit, shortfalls, untilRecorded } from './lighthouse-targets.ts';

const REPORTS = join('test-results', 'lighthouse');

async function pagesToAudit(stack: Stack): Promise<Record<string, string>> {
  const [article] = articleListAnswer.parse((await stack.api('/api/blog?page=1&limit=6')).body).data;
  if (!article) throw new Error('The sample content has no article to audit.');
  return {
    home: '/',
    solution: '/solutions/cloud-security-posture-management',
    event: '/events/cloud-security-day',
    article: `/news/${article.slug}`,
  };
}

async function audit(url: string, port: number, reportName: string): Promise<Audit> {
  const result = await lighthouse(url, { port, output: 'html', onlyCategories: [...CATEGORIES] });
  if (!result) throw new Error(`Lighthouse gave no result for ${url}.`);
  const { categories, audits, runtimeError } = result.lhr;
  if (runtimeError) throw new Error(`Lighthouse could not audit ${url}: ${runtimeError.message}`);
  await writeFile(join(REPORTS, `${reportName}.html`), result.report);

  const score = (category: string): number => Math.round((categories[category]?.score ?? 0) * 100);
  const measure = (name: string): number => audits[name]?.numericValue ?? Number.NaN;
  return {
    performance: score('performance'),
    accessibility: score('accessibility'),
    'best-practices': score('best-practices'),
    seo: score('seo'),
    cls: Number(measure('cumulative-layout-shift').toFixed(4)),
    lcpMs: Math.round(measure('largest-contentful-paint')),
    tbtMs: Math.round(measure('total-blocking-time')),
  };
}

async function auditSite(stack: Stack, runs: number): Promise<Record<string, Audit>> {
  const port = await reservePort();
  const browser = await chromium.launch({
    executablePath: await requireProgram('chromium'),
    args: [...QUIET_CHROMIUM_FLAGS, `--remote-debugging-port=${port}`],
  });
  try {
    const results: Record<string, Audit> = {};
    for (const [name, path] of Object.entries(await pagesToAudit(stack))) {
      const audits: Audit[] = [];
      for (let run = 1; run <= runs; run++)
        audits.push(await untilRecorded(() => audit(stack.url + path, port, `${name}-${run}`)));
      results[name] = medianAudit(audits);
    }
    return results;
  } finally {
    await browser.close();
  }
}

const { values } = parseArgs({ options: { runs: { type: 'string', default: '3' } } });
const runs = z.coerce.number().int().min(1).max(9).safeParse(values.runs);
if (!runs.success) {
  console.error('--runs takes a whole number from 1 to 9.');
  process.exit(2);
}

await mkdir(REPORTS, { recursive: true });
// Not embedded, and with the worker stopped: on a small machine their polling would be counted as the page's blocking time.
const stack = await startStack({ mode: 'real', env: { SAMPLE_CONTENT: 'on' } });
try {
  await letPicturesBeSized(stack.worker);
  await stack.worker.kill('SIGTERM');
  const results = await auditSite(stack, runs.data);
  console.table(results);
  console.log(`Medians of ${runs.data}. The full reports are in ${REPORTS}.`);
  const failures = Object.entries(results).flatMap(([name, result]) =>
    shortfalls(result).map((text) => `${name}: ${text}`),
  );
  for (const failure of failures) console.error(failure);
  if (failures.length > 0) process.exitCode = 1;
} finally {
  await stack.stop();
}
