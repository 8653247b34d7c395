import { callApi } from '#tests/harness/http.ts';
import { startStack } from '#tests/harness/stack.ts';
import type { Verdict } from './measure.ts';

const GUESTS = 10_000;
const TARGET = 5000;

export async function benchMessages(): Promise<Verdict[]> {
  const stack = await startStack({ mode: 'real', webs: 0, workers: 0 });
  try {
    const { id, slug } = await stack.publishEvent({ max_participants: 10 * GUESTS });
    await stack.query(`
      insert into registrations (event_id, status, fullname, email, company, job_title, seated_at, confirmed_at)
      select ${id}, 'confirmed', 'Load Test', md5(n::text) || '@example.com', 'Load Test', 'Load Test', now(), now()
      from generate_series(1, ${GUESTS}) n`);
    await stack.register(id);

    const done = new AbortController();
    const waits: number[] = [];
    async function visit(): Promise<void> {
      while (!done.signal.aborted) {
        const askedAt = performance.now();
        const { status } = await stack.register(id);
        if (status !== 200) throw new Error(`A registration answered ${status}`);
        waits.push(performance.now() - askedAt);
      }
    }
    async function send(): Promise<number> {
      const startedAt = performance.now();
      await callApi(`${stack.coreUrl}/operator/events/${slug}/messages`, {
        body: { subject: 'Parking', text: 'Use the north gate.' },
        headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
      }).finally(() => done.abort());
      return performance.now() - startedAt;
    }
    const [took] = await Promise.all([send(), visit()]);
    const queued = (await stack.query(`select from outbox where kind = 'message'`)).length;
    if (queued !== GUESTS) throw new Error(`${queued} deliveries were queued`);
    console.log(`${waits.length} registrations meanwhile, the slowest in ${Math.round(Math.max(...waits))} ms`);
    const what = `Queueing a message to ${GUESTS} guests`;
    return [{ what, figure: `${(took / 1000).toFixed(2)} s`, target: `under ${TARGET / 1000} s`, met: took < TARGET }];
  } finally {
    await stack.stop();
  }
}
