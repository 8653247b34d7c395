import { randomUUID } from 'node:crypto';
import { copyOf, madeUpForm, warmUp, type Call } from '#server/platform/warm-up.ts';
import { requestOf } from '#shared/actions.ts';
import { BATCH_PATH, type BatchedCall } from '#shared/contracts/batch.ts';
import { CLIENT_HEADER, IDEMPOTENCY_HEADER } from '#shared/contracts/request-marks.ts';
import { createCoreApp } from './app.ts';
import type { Core } from './core.ts';

const VISITORS = 300;
const BATCH_SIZE = 5;
/** Ids start at 1. A request for no event is checked and looked up like any other, and writes nothing. */
const NO_EVENT = '0';

export function warmUpCore(core: Core): Promise<void> {
  const bearer = { authorization: `Bearer ${core.settings.CORE_API_TOKEN}` };
  const marks = (): Record<string, string> => ({ [IDEMPOTENCY_HEADER]: randomUUID(), [CLIENT_HEADER]: randomUUID() });

  function callsOf(visitor: number): Call[] {
    const form = madeUpForm(visitor);
    const batched = (): BatchedCall => ({ action: 'register', headers: marks(), body: JSON.stringify(form) });
    const check = { email: form.business_email };
    const batchedCheck: BatchedCall = { action: 'check_email', headers: {}, body: JSON.stringify(check) };
    const batch = { calls: Array.from({ length: BATCH_SIZE }, () => [batchedCheck, batched()]).flat() };
    return [
      { ...requestOf('check_email', NO_EVENT, check), headers: bearer, expect: 404 },
      { ...requestOf('register', NO_EVENT, form), headers: { ...bearer, ...marks() }, expect: 404 },
      { path: BATCH_PATH.replace(':id', NO_EVENT), body: batch, headers: bearer, expect: 200 },
    ];
  }

  return warmUp(core, 'core', createCoreApp(copyOf(core)), { visitors: VISITORS, callsOf });
}
