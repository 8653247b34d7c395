// Publishing a batch, as far as it is the same for events and articles.
import { setImmediate } from 'node:timers/promises';
import type {
  Published,
  PublishedTranslation,
  Publishing,
  Run,
  TranslationContent,
} from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { languageOf } from '#shared/language.ts';
import { INDEX_SLUG } from '#shared/rules/same-page.ts';
import { audit } from '../audit/audit.ts';
import type { Remark } from '../content/problem.ts';
import type { Db, Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';
import { decideTranslations } from '../translations/decide-translations.ts';
import {
  checkTranslated,
  dropSampleTranslations,
  isChange,
  renderTranslations,
  reportTranslations,
  saveTranslations,
} from '../translations/publish-translations.ts';
import { changeContent, type Change } from './change-content.ts';
import { decidePublishing, isUnchanged, type Step } from './decide-publishing.ts';
import { draftOutcome, fulfils, readDrafts, removeDrafts, saveDraft } from './drafts.ts';
import { pageUrl, readPages, type PageFields } from './pages.ts';
import { addPreviews } from './previews.ts';
import { renderItem, type Item, type Publisher, type Rendered } from './render-item.ts';
import { addRevisions, keepAsOwnSource } from './revisions.ts';
import { requireFiles } from './stored-files.ts';

type Batch<Fields, Saved> = {
  kind: PageKind;
  actor: Actor;
  items: Item<Fields>[];
  translations: TranslationContent[];
  /** Writes the pages that have changed, and says what became of each, by slug. */
  save: (tx: Tx, pages: Rendered<Fields>[]) => Promise<Map<string, Change & Saved>>;
};
export type Request<Content> = { pages: Content[]; translations: TranslationContent[] };
export type Answer<Page> = { data: Page[]; translations?: PublishedTranslation[] };

type Planned<Fields> = Step<Fields> & { asDraft: Change['outcome']; keepsDraft: boolean };

export function toItem<Content extends Publishing>(content: Content, html = ''): Item<Omit<Content, keyof Publishing>> {
  const { source, draft, version, overwrite, working_copy, slug_from, keep_down, ...fields } = content;
  const how = { draft, version, overwrite, working_copy, slug_from, keep_down };
  return { fields, source: source ?? { format: 'html', text: html, files: {} }, isBare: !source, how };
}

async function plan<Fields extends PageFields>(
  db: Db,
  kind: PageKind,
  items: Rendered<Fields>[],
  timeZone: string,
): Promise<Planned<Fields>[]> {
  const slugs = [...items.map(({ fields }) => fields.slug), INDEX_SLUG];
  const [pages, drafts] = [await readPages(db, kind, slugs), await readDrafts(db, kind, slugs)];
  return decidePublishing(kind, items, { pages, drafts }, timeZone).map((step) => {
    const draft = drafts.get(step.item.fields.slug);
    return {
      ...step,
      asDraft: step.action === 'draft' ? draftOutcome(step.item, draft) : 'unchanged',
      keepsDraft: step.action === 'write' && draft !== undefined && !fulfils(step.item, draft),
    };
  });
}

const changesSomething = ({ action, asDraft }: Planned<unknown>): boolean =>
  action === 'write' || asDraft !== 'unchanged';
const versionAfter = ({ action, page }: Step<unknown>): number | null =>
  action === 'write' ? (page?.version ?? 0) + 1 : (page?.version ?? null);

async function carryOut<Fields extends PageFields, Saved>(
  tx: Tx,
  { kind, actor, save }: Batch<Fields, Saved>,
  steps: Planned<Fields>[],
  isDryRun: boolean,
): Promise<Map<string, Change & Saved>> {
  await requireFiles(
    tx,
    steps.filter(changesSomething).map(({ item }) => item.files),
    isDryRun,
  );
  const writes = steps.filter(({ action }) => action === 'write');
  const items = writes.map(({ item }) => item);
  for (const { page } of writes) if (page && !page.hasRevision) await keepAsOwnSource(tx, kind, page);
  for (const { item, page, asDraft } of steps)
    if (asDraft !== 'unchanged') await saveDraft(tx, kind, item, page?.version);
  if (items.length === 0) return new Map();
  await removeDrafts(
    tx,
    kind,
    writes.flatMap(({ item, keepsDraft }) => (keepsDraft ? [] : item.fields.slug)),
  );
  const saved = await save(tx, items);
  const stamps = new Map(
    writes.map(({ item, page }) => {
      // Bringing a page back as it was is no edit.
      const author = page && isUnchanged(item, page) ? page.author : (actor.staff?.email ?? null);
      return [item.fields.slug, { version: (page?.version ?? 0) + 1, author }];
    }),
  );
  await addRevisions(tx, kind, items, (slug) => stamps.get(slug) ?? { version: 1, author: null });
  for (const [slug, { version }] of stamps) {
    const changed = saved.get(slug)?.changes.map(({ field }) => field) ?? [];
    await audit(tx, actor, { action: 'page.published', page: { kind, slug }, details: { version, changed } });
  }
  return saved;
}

/** All of the batch or none. When nothing would change, it takes no lock and writes nothing. */
export async function publishPages<Fields extends PageFields, Saved>(
  core: Publisher,
  run: Run,
  batch: Batch<Fields, Saved>,
): Promise<Answer<{ report: Published; saved: Saved | undefined }>> {
  const { db, site } = core;
  const { kind } = batch;
  const paths = new Set(batch.items.filter(({ how }) => !how.draft).map(({ fields }) => `/${kind}/${fields.slug}`));
  const items: Rendered<Fields>[] = [];
  for (const [index, item] of batch.items.entries()) {
    items.push(await renderItem(core, { kind, paths }, item, index));
    // A text that was compiled before comes without a turn of the event loop, which visitors need.
    await setImmediate();
  }

  const translations = await renderTranslations(core, { kind, paths }, batch.translations);
  let steps = await plan(db, kind, items, site.timeZone);
  let saved = new Map<string, Change & Saved>();
  let reminders = new Map<string, Remark[]>();
  // A translation is paired with its original as this batch leaves it.
  let translated = steps.some(changesSomething) ? [] : await decideTranslations(db, kind, translations, site.timeZone);
  if (steps.some(changesSomething) || translated.some(isChange)) {
    saved = await changeContent(db, run.dry_run, async (tx) => {
      steps = await plan(tx, kind, items, site.timeZone);
      const written = await carryOut(tx, batch, steps, run.dry_run);
      const writes = steps.filter(({ action }) => action === 'write');
      await dropSampleTranslations(tx, kind, writes);
      translated = await decideTranslations(tx, kind, translations, site.timeZone);
      await saveTranslations(tx, kind, batch.actor, translated, run.dry_run);
      reminders = await checkTranslated(tx, kind, writes, translated);
      return written;
    });
  }
  const links = run.preview
    ? await addPreviews(
        core,
        kind,
        steps.map(({ item }) => ({ ...item, language: languageOf(item.fields) })),
      )
    : [];

  const data = steps.map((step) => {
    const { fields, notes, index } = step.item;
    const written = saved.get(fields.slug);
    const report: Published = {
      slug: fields.slug,
      url: pageUrl(core, kind, fields.slug, languageOf(fields)),
      outcome: written?.outcome ?? step.asDraft,
      changes: written?.changes ?? [],
      version: versionAfter(step),
      draft: step.action === 'draft',
      stays_down: step.action === 'stay_down',
      keeps_draft: step.keepsDraft,
      notes: [...notes, ...(reminders.get(fields.slug) ?? [])],
      preview_url: links[index] ?? null,
      index,
    };
    return { report, saved: written };
  });
  if (translated.length === 0) return { data };
  return { data, translations: await reportTranslations(core, kind, translated, run.preview) };
}
