import { requireProgram } from '#infra/scripts/programs.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { outputOf } from '#tests/harness/processes.ts';
import { startStack } from '#tests/harness/stack.ts';
import { atLeast, numberIn, race, wrk, type Verdict } from './measure.ts';

const PEER_TABLES = `
  create table peer_events (id int primary key, taken int not null, capacity int not null);
  create table peer_registrations (
    id bigserial primary key, event_id int references peer_events, email text, token bytea unique, unique (event_id, email));
  create table peer_outbox (id bigserial primary key, registration_id bigint, created_at timestamptz default now());
  insert into peer_events values (1, 0, 100000000)`;

export async function benchRegistrations(): Promise<Verdict[]> {
  const pgbench = await requireProgram('pgbench');
  const peer = await createDatabase();
  await peer.query(PEER_TABLES);
  const stack = await startStack({ mode: 'real', workers: 0 });
  try {
    const event = await stack.publishEvent({ max_participants: 1_000_000 });
    let answered = 0;
    const rate = await race({
      async 'web and core'(seconds) {
        const script = ['-c64', '-s', projectPath('infra/bench/register.lua')];
        const run = await wrk(`${stack.url}/api/events/${event.id}/register`, seconds, script);
        answered += run.answered;
        return run.rate;
      },
      async pgbench(seconds) {
        const args = ['-n', '-c', '16', '-T', String(seconds), '-f', projectPath('infra/bench/hot-row.sql'), peer.url];
        return numberIn(await outputOf(pgbench, args), /tps = ([\d.]+)/);
      },
    });
    const [stored] = await stack.query<{ rows: number }>('select count(*)::int as rows from registrations');
    console.log(`${answered} successes, ${stored?.rows} rows (wrk drops the requests in flight when its time is up)`);
    if (!stored || stored.rows < answered) throw new Error('There are fewer rows than successes');
    return [atLeast('Registrations / pgbench on one row', rate('web and core') / rate('pgbench'), 1)];
  } finally {
    await Promise.all([stack.stop(), peer.drop()]);
  }
}
