import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import path from 'node:path';
import { articleFile } from '#server/core/content/article-file.ts';
import type { ContentKind } from '#server/core/content/content-kind.ts';
import { megabytes } from '#server/core/content/disk.ts';
import { eventFile } from '#server/core/content/event-file.ts';
import { formatRemark, type FileRemark } from '#server/core/content/problem.ts';
import { readContent, type ContentItem, type TranslationItem } from '#server/core/content/read-content.ts';
import { placed, type AskCore } from '#server/core/content/read-text.ts';
import { UserError } from '#server/platform/user-error.ts';
import {
  CONTENT_LIMITS,
  operatorSiteAnswer,
  publishArticlesAnswer,
  publishEventsAnswer,
  type Published,
  type PublishedTranslation,
  type Publishing,
  type Run,
  type TranslationContent,
} from '#shared/contracts/operator-content.ts';
import { readTextAnswer } from '#shared/contracts/source.ts';
import { CoreRefusal, withOperator, type OperatorClient } from '../operator-client.ts';
import { counted, print } from '../output.ts';
import { DRY_RUN_ENDING, reportEvent, reportPublished, reportTranslation, type ReportOptions } from './report.ts';
import { findKnown, uploadFiles, withStoredIds } from './upload-files.ts';

export type PublishOptions = { dryRun?: boolean; preview?: boolean; overwrite?: boolean; checked?: boolean };

type Common = { slug: string; title: string; image_id: string | null };
type Way<Name extends string, Content, Page> = {
  file: ContentKind<Name, Content>;
  send: (
    operator: OperatorClient,
    items: (Content & Publishing)[],
    run: Run & { translations?: TranslationContent[] },
  ) => Promise<{ data: Page[]; translations?: PublishedTranslation[] }>;
  report: (page: Page, content: Content, options: ReportOptions) => string[];
};

function nothingPublished(problems: FileRemark[]): UserError {
  return new UserError(
    [...problems.map(formatRemark), `Nothing was published: ${counted(problems.length, 'problem')} to mend.`].join(
      '\n',
    ),
  );
}

const HOW_TO_GO_ON: Record<string, (slug: string) => string> = {
  slug: (slug) => `For a new page, give this file a "slug:" of its own. To replace that one, write "slug: ${slug}".`,
  version: () =>
    'Pull it into another folder and carry your changes over; or add --overwrite, which keeps that version as a revision.',
  draft: () => 'Pull it with --draft to see it; then add --overwrite, which replaces it for good.',
};

/** Core names an item by its place in the request. */
function byFile(refusal: CoreRefusal, items: ContentItem<Common>[], translations: TranslationItem[]): UserError {
  const problems = refusal.fields.flatMap(([name, cause]) => {
    const [list, index, field = '', ...within] = name.split('.');
    const translation = list === 'translations' ? translations[Number(index)] : undefined;
    const item = translation ?? items[Number(index)];
    const remedy = refusal.reason === 'invalid' ? undefined : HOW_TO_GO_ON[field]?.(/^"(.*?)"/.exec(cause)?.[1] ?? '');
    const message = remedy ? `${cause} ${remedy}` : cause;
    if (translation && field === 'source')
      return placed(translation.textPlace, { message, line: Number(within[0]) || 1 });
    return item ? { file: item.file, field, line: translation?.lineOf([field, ...within]), message } : [];
  });
  return problems.length > 0 ? nothingPublished(problems) : refusal;
}

/** Tells this file from a colleague's copy of it, without telling core where it is. */
function copyAt(file: string): string {
  return createHash('sha256')
    .update(`${hostname()} ${path.resolve(file)}`)
    .digest('hex')
    .slice(0, 16);
}

function explainOlderCore(error: unknown): never {
  if (!(error instanceof CoreRefusal && error.reason === 'not_found')) throw error;
  throw new UserError(
    'Core is from an earlier release than this command, so nothing was published. Try again after its upgrade.',
  );
}

function refuseLargeBatch(batch: unknown): void {
  const size = Buffer.byteLength(JSON.stringify(batch));
  if (size <= CONTENT_LIMITS.batchBytes) return;
  const limit = megabytes(CONTENT_LIMITS.batchBytes);
  throw new UserError(`These files hold ${megabytes(size)} of text and one run takes ${limit}. Publish them in parts.`);
}

function publish<Name extends string, Content extends Common, Page extends Published>(
  way: Way<Name, Content, Page>,
  paths: string[],
  { dryRun = false, preview = false, overwrite = false, checked = false }: PublishOptions,
): Promise<void> {
  return withOperator(async (operator) => {
    // Core's zone and not this machine's, so that a file means the same whoever publishes it.
    const { time_zone: timeZone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const askCore: AskCore = (text) =>
      operator.call('POST', '/operator/texts/read', readTextAnswer, text).catch(explainOlderCore);
    const batch = await readContent(way.file, paths, { timeZone, now: new Date(), askCore });
    if (batch.problems.length > 0) throw nothingPublished(batch.problems);

    const known = await findKnown(operator, batch.files);
    const items = batch.items.map((item) => withStoredIds(item, known));
    const asSent = <Fields>({ file, fields, how }: ContentItem<Fields>): Fields & ContentItem<Fields>['how'] => ({
      ...fields,
      ...how,
      working_copy: copyAt(file),
      ...(overwrite && { overwrite }),
    });
    const sent = items.map(asSent);
    const translations = batch.translations.map((item) => ({ ...asSent(withStoredIds(item, known)), checked }));
    refuseLargeBatch([sent, translations]);
    if (preview || !dryRun)
      await uploadFiles(
        operator,
        batch.files.filter(({ stored }) => !known.has(stored.id)),
      );
    const run = { dry_run: dryRun, preview, ...(translations.length > 0 && { translations }) };
    const { data, translations: translated = [] } = await way.send(operator, sent, run).catch((error: unknown) => {
      throw error instanceof CoreRefusal ? byFile(error, items, batch.translations) : error;
    });

    const { notes } = batch;
    for (const page of data) {
      const item = items[page.index];
      if (!item) continue;
      print(way.report(page, item.fields, { dryRun, timeZone }).join('\n'));
      if (!page.stays_down)
        notes.push(
          ...page.notes.map((note) => (note.field ? { ...note, file: item.file } : placed(item.textPlace, note))),
        );
    }
    for (const page of translated) {
      const item = batch.translations[page.index];
      if (!item) continue;
      print(reportTranslation(page, dryRun).join('\n'));
      notes.push(
        ...page.notes.map((note) =>
          note.field ? { ...note, file: item.file, line: item.lineOf([note.field]) } : placed(item.textPlace, note),
        ),
      );
    }
    for (const note of notes) print(`Note: ${formatRemark(note)}`);
    if (dryRun) print(DRY_RUN_ENDING);
  });
}

export function publishEvents(paths: string[], options: PublishOptions): Promise<void> {
  return publish(
    {
      file: eventFile,
      send: (operator, events, run) =>
        operator.call('POST', '/operator/events', publishEventsAnswer, { events, ...run }),
      report: (event, { max_participants }, how) => reportEvent(event, max_participants, how),
    },
    paths,
    options,
  );
}

export function publishArticles(paths: string[], options: PublishOptions): Promise<void> {
  return publish(
    {
      file: articleFile,
      send: (operator, articles, run) =>
        operator.call('POST', '/operator/news', publishArticlesAnswer, { articles, ...run }),
      report: (article, _content, how) => reportPublished(article, how),
    },
    paths,
    options,
  );
}
