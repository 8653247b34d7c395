import { AS_DEPLOYED, startStack } from '#tests/harness/stack.ts';
import { median, ROUNDS, under, type Verdict } from './measure.ts';

const LONGEST_START = 10_000;

/** From starting the process until it is ready, warm-up included. One at a time, beside the others at rest. */
export async function benchStart(): Promise<Verdict[]> {
  const stack = await startStack({ mode: 'real', console: true, env: AS_DEPLOYED });
  try {
    const verdicts: Verdict[] = [];
    for (const role of stack.processes) {
      const times: number[] = [];
      for (let round = 0; round < ROUNDS; round += 1) {
        await role.kill('SIGTERM');
        const startedAt = performance.now();
        await role.start();
        times.push(Math.round(performance.now() - startedAt));
      }
      verdicts.push(under(`Start to ready, ${role.name}`, median(times), LONGEST_START));
    }
    return verdicts;
  } finally {
    await stack.stop();
  }
}
