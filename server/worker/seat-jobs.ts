import type { Core } from '#server/core/core.ts';
import { strandForgottenHolds } from '#server/core/registrations/holds.ts';
import { queueMaterials, queueNudges, queueReminders } from '#server/core/registrations/reminders.ts';
import { settleEvents } from '#server/core/registrations/settle.ts';
import { repeat, type Stop } from './repeat.ts';

const SECOND = 1000;

/** What time does to registrations. */
export function startSeatJobs({ db, log, settings: { CONFIRMATION_TTL, REMINDER_BEFORE } }: Core): Stop[] {
  const jobs = [
    repeat('settle-events', SECOND, log, () => settleEvents(db)),
    repeat('nudge', SECOND, log, () => queueNudges(db, CONFIRMATION_TTL)),
    repeat('send-materials', 2 * SECOND, log, () => queueMaterials(db)),
    repeat('strand-forgotten-holds', 30 * SECOND, log, () => strandForgottenHolds(db)),
  ];
  if (REMINDER_BEFORE) jobs.push(repeat('remind', SECOND, log, () => queueReminders(db, REMINDER_BEFORE)));
  return jobs;
}
