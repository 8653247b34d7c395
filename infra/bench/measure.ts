import { requireProgram } from '#infra/scripts/programs.ts';
import { outputOf } from '#tests/harness/processes.ts';

export const ROUNDS = 3;
const RACE_ROUNDS = 7;
const SECONDS = 2;
const WARM_UP_SECONDS = 4;

export type Verdict = { what: string; figure: string; target: string; met: boolean };
export type Contender = (seconds: number) => Promise<number>;

const ranked = (values: number[], index: number): number => values.toSorted((a, b) => a - b)[index] ?? Number.NaN;

export const median = (values: number[]): number => ranked(values, Math.floor(values.length / 2));
export const p95 = (values: number[]): number => ranked(values, Math.ceil(values.length * 0.95) - 1);

export function atLeast(what: string, ratio: number, target: number): Verdict {
  return { what, figure: `${ratio.toFixed(2)}x`, target: `at least ${target}x`, met: ratio >= target };
}

export function under(what: string, milliseconds: number, limit: number): Verdict {
  return { what, figure: `${milliseconds} ms`, target: `under ${limit} ms`, met: milliseconds < limit };
}

export function numberIn(report: string, pattern: RegExp): number {
  const found = pattern.exec(report)?.[1];
  if (!found) throw new Error(`No figure in:\n${report}`);
  return Number(found);
}

/** A run with any refused or failed request is void: errors are cheap, and would flatter the rate. */
export async function wrk(
  url: string,
  seconds: number,
  args: string[],
  scriptArgs: string[] = [],
): Promise<{ rate: number; answered: number }> {
  const report = await outputOf(await requireProgram('wrk'), [
    '-t1',
    `-d${seconds}s`,
    '--timeout',
    '10s',
    ...args,
    url,
    ...scriptArgs,
  ]);
  if (/Non-2xx|Socket errors/.test(report)) throw new Error(`${url} answered with errors:\n${report}`);
  return { rate: numberIn(report, /Requests\/sec:\s+([\d.]+)/), answered: numberIn(report, /(\d+) requests in/) };
}

/**
 * Warms each up, then takes them in short turns, so that a drifting machine drifts for all.
 * Gives the median of the rounds' ratios between two of them.
 */
export async function race(contenders: Record<string, Contender>): Promise<(name: string, over: string) => number> {
  const rates = new Map(Object.keys(contenders).map((name): [string, number[]] => [name, []]));
  for (const run of Object.values(contenders)) await run(WARM_UP_SECONDS);
  for (let round = 0; round < RACE_ROUNDS; round += 1) {
    for (const [name, run] of Object.entries(contenders)) rates.get(name)?.push(Math.round(await run(SECONDS)));
  }
  for (const [name, each] of rates) {
    console.log(`${name.padEnd(22)} ${String(median(each)).padStart(7)} /s   rounds: ${each.join(' ')}`);
  }
  return (name, over) => median((rates.get(name) ?? []).map((rate, round) => rate / Number(rates.get(over)?.[round])));
}
