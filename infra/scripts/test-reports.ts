import * as z from 'zod';

export type Tally = { passed: number; failed: number; skipped: string[] };

const vitestReport = z.object({
  testResults: z.array(z.object({ assertionResults: z.array(z.object({ fullName: z.string(), status: z.string() })) })),
});

const playwrightSuite = z.object({
  specs: z.array(z.object({ title: z.string(), tests: z.array(z.object({ status: z.string() })) })).default([]),
  get suites() {
    return z.array(playwrightSuite).optional();
  },
});

type Outcome = { name: string; status: string };

function tally(outcomes: Outcome[], passing: string, failing: string[]): Tally {
  return {
    passed: outcomes.filter(({ status }) => status === passing).length,
    failed: outcomes.filter(({ status }) => failing.includes(status)).length,
    skipped: outcomes.filter(({ status }) => status !== passing && !failing.includes(status)).map(({ name }) => name),
  };
}

export function tallyVitest(report: unknown): Tally {
  const tests = vitestReport.parse(report).testResults.flatMap((file) => file.assertionResults);
  const outcomes = tests.map(({ fullName, status }) => ({ name: fullName, status }));
  return tally(outcomes, 'passed', ['failed']);
}

function playwrightOutcomes({ specs, suites = [] }: z.output<typeof playwrightSuite>): Outcome[] {
  const own = specs.flatMap(({ title, tests }) => tests.map(({ status }) => ({ name: title, status })));
  return [...own, ...suites.flatMap(playwrightOutcomes)];
}

export function tallyPlaywright(report: unknown): Tally {
  return tally(playwrightOutcomes(playwrightSuite.parse(report)), 'expected', ['unexpected', 'flaky']);
}

/** The closing line. Where skips are not allowed, each counts as a failure. */
export function verdict(tallies: Tally[], skipsAllowed: boolean): { line: string; success: boolean } {
  const sum = (count: (each: Tally) => number): number => tallies.reduce((total, each) => total + count(each), 0);
  const skipped = sum((each) => each.skipped.length);
  const failed = sum((each) => each.failed) + (skipsAllowed ? 0 : skipped);
  const skips = skipsAllowed && skipped > 0 ? `, ${skipped} skipped` : '';
  return { line: `${sum((each) => each.passed)} passed, ${failed} failed${skips}`, success: failed === 0 };
}
