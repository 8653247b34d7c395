import type { Core } from '#server/core/core.ts';
import { expireHolds } from '#server/core/registrations/holds.ts';
import { queueReminders } from '#server/core/registrations/reminders.ts';
import { repeat, type Stop } from './repeat.ts';

const SECOND = 1000;

/** What time does to registrations. */
export function startSeatJobs({ db, log, settings: { REMINDER_BEFORE } }: Core): Stop[] {
  const jobs = [
    repeat('expire-holds', SECOND, log, async () => {
      const expired = await expireHolds(db);
      if (expired > 0) log.info({ expired }, 'Holds lapsed');
    }),
  ];
  if (REMINDER_BEFORE) jobs.push(repeat('remind', 2 * SECOND, log, () => queueReminders(db, REMINDER_BEFORE)));
  return jobs;
}
