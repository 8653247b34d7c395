import type { Core } from '#server/core/core.ts';
import { forgetOldKeys } from '#server/core/idempotency.ts';
import { expireHolds } from '#server/core/registrations/holds.ts';
import { queueReminders } from '#server/core/registrations/reminders.ts';
import { repeat, type Stop } from './repeat.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Every worker runs all of these; PostgreSQL's locks keep them from doing a thing twice. They need no Redis. */
export function startTimedJobs({ db, log, settings }: Core): Stop[] {
  const { REMINDER_BEFORE } = settings;
  const jobs = [
    repeat('expire-holds', SECOND, log, async () => {
      const expired = await expireHolds(db);
      if (expired > 0) log.info({ expired }, 'Holds lapsed');
    }),
    repeat('forget-idempotency-keys', 10 * MINUTE, log, () => forgetOldKeys(db)),
  ];
  if (REMINDER_BEFORE) jobs.push(repeat('remind', 2 * SECOND, log, () => queueReminders(db, REMINDER_BEFORE)));
  return jobs;
}
