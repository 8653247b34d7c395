import { requireProgram } from '#infra/scripts/programs.ts';
import { projectPath } from '#infra/scripts/project.ts';
import { createDatabase } from '#tests/harness/postgres.ts';
import { outputOf } from '#tests/harness/processes.ts';
import { AS_DEPLOYED, startStack } from '#tests/harness/stack.ts';
import { atLeast, numberIn, race, wrk, type Contender, type Verdict } from './measure.ts';

const SEATS = 1_000_000;
const QUESTIONS = [
  { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail', 'Other'], required: true },
  { key: 'topic', label: 'What would you like us to cover?', type: 'text' },
  { key: 'sponsor', label: 'Share my details with the sponsor', type: 'consent' },
];
const ANSWERS = { industry: 'Banking', topic: 'Cloud posture for a regulated bank', sponsor: true };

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
  const stack = await startStack({ mode: 'real', workers: 0, env: AS_DEPLOYED });
  try {
    const plain = await stack.publishEvent({ max_participants: SEATS });
    const asking = await stack.publishEvent({ max_participants: SEATS, questions: QUESTIONS });
    let answered = 0;

    function registering(eventId: number, ...answers: string[]): Contender {
      const script = ['-c64', '-s', projectPath('infra/bench/register.lua')];
      return async (seconds) => {
        const run = await wrk(`${stack.url}/api/events/${eventId}/register`, seconds, script, answers);
        answered += run.answered;
        return run.rate;
      };
    }

    const ratio = await race({
      'web and core': registering(plain.id),
      'with three questions': registering(asking.id, JSON.stringify(ANSWERS)),
      async pgbench(seconds) {
        const args = ['-n', '-c', '16', '-T', String(seconds), '-f', projectPath('infra/bench/hot-row.sql'), peer.url];
        return numberIn(await outputOf(pgbench, args), /tps = ([\d.]+)/);
      },
    });
    const [stored] = await stack.query<{ rows: number }>('select count(*)::int as rows from registrations');
    console.log(`${answered} successes, ${stored?.rows} rows (wrk drops the requests in flight when its time is up)`);
    if (!stored || stored.rows < answered) throw new Error('There are fewer rows than successes');
    return [
      atLeast('Registrations / pgbench on one row', ratio('web and core', 'pgbench'), 2),
      atLeast('With three questions / without', ratio('with three questions', 'web and core'), 0.85),
    ];
  } finally {
    await Promise.all([stack.stop(), peer.drop()]);
  }
}
