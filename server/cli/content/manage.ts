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
import { revisionsAnswer, sourceAnswer, type ListedRevision, type PageKind } from '#shared/contracts/source.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { withOperator } from '../operator-client.ts';
import { counted, print, printList, type Column } from '../output.ts';
import { DRY_RUN_ENDING, reportMail, reportNoMail } from './report.ts';
import { slugOf } from './slug-of.ts';

export type ListOptions = { json?: boolean; status?: 'all'; translation?: boolean };

const listQuery = (status: string | undefined): string => (status ? `?status=${status}` : '');
function marksOf({ sample, unlisted, approval, opens_at }: Partial<Omit<ListedEvent, 'state'>>): string[] {
  return [opens_at && 'opens later', unlisted && 'unlisted', approval && 'approval', sample && 'sample'].filter(
    (mark) => typeof mark === 'string',
  );
}
const stateOf = (page: ListedEvent | ListedArticle): string =>
  marksOf(page).length > 0 ? `${page.state} (${marksOf(page).join(', ')})` : page.state;

function translationOf({ translation }: ListedEvent | ListedArticle): string {
  return translation ? `${translation.language}${translation.outdated ? ' (older)' : ''}` : '';
}

export function listEvents({ json, status }: ListOptions): Promise<void> {
  return withOperator(async (operator) => {
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { data } = await operator.call('GET', `/operator/events${listQuery(status)}`, operatorEventListAnswer);
    const columns: Column<ListedEvent>[] = [
      { heading: 'Slug', cell: (event) => event.slug },
      { heading: 'Date', cell: (event) => (event.undated ? '' : formatDate(event.event_date, time_zone)) },
      { heading: 'State', cell: stateOf },
      { heading: 'Confirmed', cell: (event) => event.confirmed, align: 'right' },
      { heading: 'Pending', cell: (event) => event.pending, align: 'right' },
      { heading: 'Waiting', cell: (event) => event.waiting, align: 'right' },
      { heading: 'Free', cell: (event) => event.free ?? 'unlimited', align: 'right' },
    ];
    if (data.some((event) => event.unverified > 0)) {
      columns.push({ heading: 'Unverified', cell: (event) => event.unverified, align: 'right' });
    }
    if (data.some((event) => event.in_review)) {
      columns.push({ heading: 'In review', cell: (event) => event.in_review ?? 0, align: 'right' });
    }
    if (data.some(translationOf)) columns.push({ heading: 'Translation', cell: translationOf });
    printList(columns, data, { json, whenEmpty: 'There are no events. Start one with: gardawan events new "A title"' });
  });
}

export function listArticles({ json, status }: ListOptions): Promise<void> {
  return withOperator(async (operator) => {
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { data } = await operator.call('GET', `/operator/news${listQuery(status)}`, operatorArticleListAnswer);
    const columns: Column<ListedArticle>[] = [
      { heading: 'Slug', cell: (article) => article.slug },
      { heading: 'Date', cell: (article) => (article.undated ? '' : formatDate(article.publish_date, time_zone)) },
      { heading: 'State', cell: stateOf },
      { heading: 'Category', cell: (article) => article.category },
    ];
    if (data.some(translationOf)) columns.push({ heading: 'Translation', cell: translationOf });
    printList(columns, data, { json, whenEmpty: 'There are no articles. Start one with: gardawan news new "A title"' });
  });
}

export function listRevisions(kind: PageKind, given: string, { json, translation }: ListOptions): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, kind, given);
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const { data } = await operator.call(
      'GET',
      `/operator/${kind}/${slug}/revisions${translation ? '?translation=true' : ''}`,
      revisionsAnswer,
    );
    const columns: Column<ListedRevision>[] = [
      { heading: 'Version', cell: (revision) => revision.version, align: 'right' },
      { heading: 'Published', cell: (revision) => formatDate(revision.created_at, time_zone) },
      { heading: 'Title', cell: (revision) => revision.title },
      { heading: 'In the console by', cell: (revision) => revision.author ?? '' },
    ];
    printList(columns, data, { json, whenEmpty: `${slug} has no revisions.` });
  });
}

export function discardDraft(kind: PageKind, given: string): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, kind, given);
    await operator.call('DELETE', `/operator/${kind}/${slug}/draft`, acceptedAnswer);
    print(`Discarded the draft of ${slug}. The site is as it was.`);
  });
}

export function removeTranslation(kind: PageKind, given: string): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, kind, given);
    // An earlier release's core has no such route, and would take the next call as being about the page itself.
    await operator.call('GET', `/operator/${kind}/${slug}/source?translation=true`, sourceAnswer);
    await operator.call('DELETE', `/operator/${kind}/${slug}?translation=true`, acceptedAnswer);
    print(`Removed the translation of ${slug}. The original is shown in both languages.`);
  });
}

const unpublished = (slug: string): string => `Unpublished ${slug}. Publish its file again to bring it back.`;

export function unpublishEvent(given: string): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, 'events', given);
    const { registrations_kept: kept } = await operator.call(
      'DELETE',
      `/operator/events/${slug}`,
      unpublishEventAnswer,
    );
    print(unpublished(slug));
    if (kept === 0) return;
    print(
      `  ${counted(kept, 'registration')} kept, and nobody is mailed. To call it off: gardawan events cancel ${slug}`,
    );
  });
}

export function unpublishArticle(given: string): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, 'news', given);
    await operator.call('DELETE', `/operator/news/${slug}`, acceptedAnswer);
    print(unpublished(slug));
  });
}

export function cancelEvent(given: string, dryRun: boolean): Promise<void> {
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, 'events', given);
    const path = `/operator/events/${slug}/cancel`;
    const { url, already_cancelled, mailed } = await operator.call('POST', path, cancelEventAnswer, {
      dry_run: dryRun,
    });
    const verb = dryRun ? 'Would cancel' : 'Cancelled';
    print(already_cancelled ? `${slug} was cancelled already: ${url}` : `${verb} ${slug}: ${url}`);
    print(reportMail(mailed, 'the cancellation', dryRun).join('\n') || reportNoMail(dryRun));
    if (dryRun) print(DRY_RUN_ENDING);
  });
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
