import { articleFile } from '#server/core/content/article-file.ts';
import type { ContentKind } from '#server/core/content/content-kind.ts';
import { megabytes } from '#server/core/content/disk.ts';
import { eventFile } from '#server/core/content/event-file.ts';
import { formatRemark } from '#server/core/content/problem.ts';
import { readContent } from '#server/core/content/read-content.ts';
import { UserError } from '#server/platform/user-error.ts';
import {
  CONTENT_LIMITS,
  operatorSiteAnswer,
  publishArticlesAnswer,
  publishEventsAnswer,
  uploadImageAnswer,
} from '#shared/contracts/operator-content.ts';
import { withOperator, type OperatorClient } from '../operator-client.ts';
import { counted, print } from '../output.ts';
import { DRY_RUN_ENDING, reportEvent, reportPublished, type ReportOptions } from './report.ts';

/** `send` publishes the items and gives the lines to print. */
function publish<Name extends string, Content>(
  kind: ContentKind<Name, Content>,
  paths: string[],
  dryRun: boolean,
  send: (operator: OperatorClient, items: Content[], options: ReportOptions) => Promise<string[]>,
): Promise<void> {
  return withOperator(async (operator) => {
    // Core's zone and not this machine's, so that a file means the same whoever publishes it.
    const { time_zone: timeZone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { items, images, problems, notes } = await readContent(kind, paths, { timeZone, now: new Date() });
    if (problems.length > 0) {
      const ending = `Nothing was published: ${counted(problems.length, 'problem')} to mend.`;
      throw new UserError([...problems.map(formatRemark), ending].join('\n'));
    }
    const size = Buffer.byteLength(JSON.stringify(items));
    if (size > CONTENT_LIMITS.batchBytes) {
      const limit = megabytes(CONTENT_LIMITS.batchBytes);
      throw new UserError(
        `These files hold ${megabytes(size)} of text and one run takes ${limit}. Publish them in parts.`,
      );
    }
    for (const image of dryRun ? [] : images) {
      const { id } = await operator.call('POST', '/operator/media', uploadImageAnswer, await image.read());
      if (id !== image.id) throw new UserError('An image changed while it was being published. Run the command again.');
    }
    print((await send(operator, items, { dryRun, timeZone })).join('\n'));
    for (const note of notes) print(`Note: ${formatRemark(note)}`);
    if (dryRun) print(DRY_RUN_ENDING);
  });
}

export function publishEvents(paths: string[], dryRun: boolean): Promise<void> {
  return publish(eventFile, paths, dryRun, async (operator, events, options) => {
    const { data } = await operator.call('POST', '/operator/events', publishEventsAnswer, { events, dry_run: dryRun });
    const capacities = new Map(events.map((event) => [event.slug, event.max_participants]));
    return data.flatMap((event) => reportEvent(event, capacities.get(event.slug) ?? null, options));
  });
}

export function publishArticles(paths: string[], dryRun: boolean): Promise<void> {
  return publish(articleFile, paths, dryRun, async (operator, articles, options) => {
    const { data } = await operator.call('POST', '/operator/news', publishArticlesAnswer, {
      articles,
      dry_run: dryRun,
    });
    return data.flatMap((article) => reportPublished(article, options));
  });
}
