import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { auditEvent } from '#tests/harness/audit.ts';
import { callApi } from '#tests/harness/http.ts';
import { startStack, type Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';
import {
  DRILL_SETTINGS,
  isQueueBypassed,
  mailGoesPastTheQueue,
  nobodyNotices,
  othersCarryOn,
  pagesAnswerAndFormsFail,
  runDrill,
  type Drill,
} from './drill.ts';

let stack: Stack;
beforeAll(async () => {
  stack = await startStack({ mode: 'real', webs: 2, cores: 2, ownPostgres: true, env: DRILL_SETTINGS });
});
afterAll(() => stack?.stop());

const drill = (plan: Drill) => runDrill(stack, plan);
const eachOf = (processes, action) => Promise.all(processes.map(action));

describe('kill -9', () => {
  test.each(['webs', 'cores'])('of one of two %s', async (role) => {
    const [victim] = stack[role];
    const { crowd } = await drill({ strike: () => victim.kill(), during: othersCarryOn, mend: () => victim.start() });
    expect(crowd.failures).toBeGreaterThan(0);
  });

  test('of the worker, just after the mail server accepts', async () => {
    const { audit } = await drill({
      strike: () =>
        new Promise((resolve) => {
          const isLink = (delivery) => delivery.raw.includes('Confirm your registration');
          stack.smtp.script({ onAccept: async (delivery) => isLink(delivery) && resolve(await stack.worker.kill()) });
        }),
      during: nobodyNotices,
      mend() {
        stack.smtp.script({});
        return stack.worker.start();
      },
    });
    expect(audit.repeats).toBeGreaterThan(0);
  });
});

describe('Redis', () => {
  afterEach(() => waitUntil('the queue to be used again', async () => !(await isQueueBypassed(stack))));

  test('killed', async () => {
    await drill({ strike: () => stack.redis.kill(), during: mailGoesPastTheQueue, mend: () => stack.redis.start() });
  });

  test('frozen', async () => {
    async function during(scene) {
      await mailGoesPastTheQueue(scene);
      await expect
        .poll(async () => (await callApi(`${stack.worker.opsUrl}/metrics`)).body.text)
        .toMatch(/queue_depth\S+ -1/);
    }
    await drill({ strike: () => stack.redis.freeze(), during, mend: () => stack.redis.thaw() });
  });

  test('full', async () => {
    const limitMemory = (bytes: string) => stack.redis.command('CONFIG', 'SET', 'maxmemory', bytes);
    await drill({ strike: () => limitMemory('1'), during: mailGoesPastTheQueue, mend: () => limitMemory('0') });
  });

  test('flushed', async () => {
    await drill({ strike: () => stack.redis.flush(), during: nobodyNotices, mend: () => stack.redis.flush() });
  });

  test('absent at start', async () => {
    await drill({
      async strike() {
        await stack.redis.kill();
        await eachOf([...stack.webs, stack.worker], (product) => product.restart());
      },
      during: othersCarryOn,
      mend: () => stack.redis.start(),
    });
  });
});

describe('the system of record', () => {
  test.each(['shutDown', 'crash'])('PostgreSQL restarted after a %s', async (how) => {
    await drill({
      strike: () => stack.postgres[how](),
      during: pagesAnswerAndFormsFail,
      mend: () => stack.postgres.start(),
    });
  });

  test('core down', async () => {
    await drill({
      strike: () => eachOf(stack.cores, (core) => core.kill()),
      during: pagesAnswerAndFormsFail,
      mend: () => eachOf(stack.cores, (core) => core.start()),
    });
  });

  test('core hanging', async () => {
    await drill({
      strike: () => eachOf(stack.cores, (core) => core.signal('SIGSTOP')),
      during: pagesAnswerAndFormsFail,
      mend: () => eachOf(stack.cores, (core) => core.signal('SIGCONT')),
    });
  });
});

describe('SMTP', () => {
  const mend = () => stack.smtp.script({});
  const failedWith = (cause: string) => async (scene) => {
    await nobodyNotices(scene);
    await expect.poll(() => stack.query('select from outbox where last_error ~ $1', [cause])).not.toHaveLength(0);
  };

  test('down', async () => {
    await drill({ strike: () => stack.smtp.down(), during: failedWith('ECONNREFUSED'), mend: () => stack.smtp.up() });
  });

  test('slow', async () => {
    await drill({ strike: () => stack.smtp.script({ delay: 3000 }), during: nobodyNotices, mend });
  });

  test('answering 451', async () => {
    const refuse = () => ({ code: 451, text: '4.3.0 Try later' });
    await drill({ strike: () => stack.smtp.script({ refuse }), during: failedWith('451'), mend });
  });

  test('refusing our sender with a 554', async () => {
    const refuseText = { code: 554, text: '5.2.252 SendAsDenied; not allowed to send as that address' };
    await drill({ strike: () => stack.smtp.script({ refuseText }), during: failedWith('SendAsDenied'), mend });
  });

  test('answering 550 for some mailboxes', async () => {
    const unreachable: string[] = [];
    function refuse(recipient: string) {
      if (!recipient.startsWith('visitor') || unreachable.length === 5) return undefined;
      unreachable.push(recipient);
      const asMicrosoft = unreachable.length % 2 === 1;
      return {
        code: 550,
        text: asMicrosoft ? '5.4.1 Recipient address rejected: Access denied' : '5.1.1 No such user',
      };
    }
    await drill({ strike: () => stack.smtp.script({ refuse }), during: failedWith('550'), mend, unreachable });
    expect(unreachable.length).toBeGreaterThan(0);
  });
});

test('control: the audit finds a lost row, an untold one and a missing mail', async () => {
  const event = await stack.publishEvent({ max_participants: 5 });
  await stack.register(event.id);
  expect((await auditEvent(stack, event.id, [uniqueEmail()])).problems).toEqual([
    '1 successes with no row',
    '1 rows that nobody was told of',
    '1 successes with no mail',
  ]);
});
