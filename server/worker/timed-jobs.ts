import { recordLinkSecret } from '#server/core/backup/link-secret.ts';
import { forgetOldReplaced } from '#server/core/backup/replaced.ts';
import type { Core } from '#server/core/core.ts';
import { publishDueEvents } from '#server/core/events/save-event.ts';
import { forgetOldKeys } from '#server/core/idempotency.ts';
import { createSizingJob } from '#server/core/media/make-ahead.ts';
import { forgetOldMessages } from '#server/core/messages/personal-data.ts';
import { queueDueMessages } from '#server/core/messages/queue.ts';
import { eraseOldRecords } from '#server/core/personal-data/retention.ts';
import { forgetOldTexts } from '#server/core/publishing/old-texts.ts';
import { forgetEndedSignIns, forgetOldStaffRecords } from '#server/core/staff/forget.ts';
import { repeat, type Stop } from './repeat.ts';
import type { Rush } from './rush.ts';
import { startSeatJobs } from './seat-jobs.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** Every worker runs all of these; PostgreSQL's locks keep them from doing a thing twice. They need no Redis. */
export function startTimedJobs(core: Core, rush: Rush): Stop[] {
  const { db, log, settings, appSecret } = core;
  const { RETENTION } = settings;
  const jobs = [
    ...startSeatJobs(core),
    repeat('forget-idempotency-keys', 10 * MINUTE, log, () => forgetOldKeys(db)),
    repeat('forget-ended-sign-ins', MINUTE, log, () => forgetEndedSignIns(db)),
    repeat('publish-scheduled-events', 2 * SECOND, log, () => publishDueEvents(db)),
    repeat('queue-scheduled-messages', SECOND, log, () => queueDueMessages(db)),
    repeat('make-image-sizes', 2 * SECOND, log, createSizingJob(core, rush.putsOffOtherWork)),
    repeat('forget-replaced-backups', 10 * MINUTE, log, () => forgetOldReplaced(db)),
    repeat('forget-old-texts', Math.min(Math.max(RETENTION ?? Infinity, SECOND), 10 * MINUTE), log, () =>
      forgetOldTexts(db, RETENTION),
    ),
    repeat('record-link-secret', MINUTE, log, async () => {
      const hasChanged = await recordLinkSecret(db, appSecret);
      if (hasChanged) log.warn('APP_SECRET has changed: links in mail already sent work only with the one before');
    }),
  ];
  if (RETENTION) {
    jobs.push(
      repeat('retention', Math.min(Math.max(RETENTION, SECOND), 5 * MINUTE), log, async () => {
        const erased = await eraseOldRecords({ db, settings }, RETENTION);
        await forgetOldMessages(db, RETENTION);
        await forgetOldStaffRecords(db, RETENTION);
        if (erased > 0) log.info({ erased }, 'Erased records older than RETENTION');
      }),
    );
  }
  return jobs;
}
