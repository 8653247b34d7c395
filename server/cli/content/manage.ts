import { UserError } from '#server/platform/user-error.ts';
import { acceptedAnswer } from '#shared/contracts/answers.ts';
import {
  cancelEventAnswer,
  operatorArticleListAnswer,
  operatorEventListAnswer,
  operatorSiteAnswer,
  removeSamplesAnswer,
  unpublishEventAnswer,
  type ListedArticle,
  type ListedEvent,
} from '#shared/contracts/operator-content.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { slugify } from '#shared/rules/slug.ts';
import { withOperator } from '../operator-client.ts';
import { counted, print, printList, type Column } from '../output.ts';
import { DRY_RUN_ENDING, reportMail, reportNoMail } from './report.ts';

/** People also give the page's address, or the file that they published. */
export function slugOf(given: string): string {
  const lastPart =
    given
      .replace(/[?#].*/, '')
      .split(/[/\\]/)
      .findLast(Boolean) ?? '';
  const slug = slugify(lastPart.replace(/\.(?:md|markdown|html?)$/i, ''));
  if (slug === '') throw new UserError(`"${given}" is not a slug. The "list" command shows them.`);
  return slug;
}

const stateOf = ({ state, sample }: { state: string; sample: boolean }): string =>
  sample ? `${state} (sample)` : state;

export function listEvents(json: boolean): Promise<void> {
  return withOperator(async (operator) => {
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { data } = await operator.call('GET', '/operator/events', operatorEventListAnswer);
    const columns: Column<ListedEvent>[] = [
      { heading: 'Slug', cell: (event) => event.slug },
      { heading: 'Date', cell: (event) => formatDate(event.event_date, time_zone) },
      { heading: 'State', cell: stateOf },
      { heading: 'Confirmed', cell: (event) => event.confirmed, align: 'right' },
      { heading: 'Pending', cell: (event) => event.pending, align: 'right' },
      { heading: 'Waiting', cell: (event) => event.waiting, align: 'right' },
      { heading: 'Free', cell: (event) => event.free ?? 'unlimited', align: 'right' },
    ];
    if (data.some((event) => event.unverified > 0)) {
      columns.push({ heading: 'Unverified', cell: (event) => event.unverified, align: 'right' });
    }
    printList(columns, data, { json, whenEmpty: 'There are no events. Start one with: gardawan events new "A title"' });
  });
}

export function listArticles(json: boolean): Promise<void> {
  return withOperator(async (operator) => {
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { data } = await operator.call('GET', '/operator/news', operatorArticleListAnswer);
    const columns: Column<ListedArticle>[] = [
      { heading: 'Slug', cell: (article) => article.slug },
      { heading: 'Date', cell: (article) => formatDate(article.publish_date, time_zone) },
      { heading: 'State', cell: stateOf },
      { heading: 'Category', cell: (article) => article.category },
    ];
    printList(columns, data, { json, whenEmpty: 'There are no articles. Start one with: gardawan news new "A title"' });
  });
}

export async function unpublishEvent(given: string): Promise<void> {
  const slug = slugOf(given);
  const { registrations_kept: kept } = await withOperator((operator) =>
    operator.call('DELETE', `/operator/events/${slug}`, unpublishEventAnswer),
  );
  print(`Unpublished ${slug}. Publish its file again to bring it back.`);
  if (kept === 0) return;
  print(
    `  ${counted(kept, 'registration')} kept, and nobody is mailed. To call it off: gardawan events cancel ${slug}`,
  );
}

export async function unpublishArticle(given: string): Promise<void> {
  const slug = slugOf(given);
  await withOperator((operator) => operator.call('DELETE', `/operator/news/${slug}`, acceptedAnswer));
  print(`Unpublished ${slug}. Publish its file again to bring it back.`);
}

export async function cancelEvent(given: string, dryRun: boolean): Promise<void> {
  const slug = slugOf(given);
  const { url, already_cancelled, mailed } = await withOperator((operator) =>
    operator.call('POST', `/operator/events/${slug}/cancel`, cancelEventAnswer, { dry_run: dryRun }),
  );
  const verb = dryRun ? 'Would cancel' : 'Cancelled';
  print(already_cancelled ? `${slug} was cancelled already: ${url}` : `${verb} ${slug}: ${url}`);
  print(reportMail(mailed, 'the cancellation', dryRun).join('\n') || reportNoMail(dryRun));
  if (dryRun) print(DRY_RUN_ENDING);
}

export async function removeSamples(): Promise<void> {
  const { events, articles, kept } = await withOperator((operator) =>
    operator.call('DELETE', '/operator/samples', removeSamplesAnswer),
  );
  print(
    `Removed ${counted(events, 'sample event')} and ${counted(articles, 'sample article')}. They will not come back.`,
  );
  for (const slug of kept) print(`  ${slug} is unpublished rather than deleted, because someone registered for it.`);
}
