// What publishing an item will do, given the page that is there. It touches nothing.
import { isDeepStrictEqual } from 'node:util';
import { Failure } from '#server/platform/http/failure.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { INDEX_SLUG, likeness, SAME_DATE_ONLY } from '#shared/rules/same-page.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { draftOutcome, type StoredDraft } from './drafts.ts';
import { comparable, hashOf, KINDS, type Page, type PageFields } from './pages.ts';
import type { Rendered } from './render-item.ts';

export type Action = 'write' | 'leave' | 'stay_down' | 'draft';
export type Step<Fields = PageFields> = { item: Rendered<Fields>; page: Page | undefined; action: Action };

function likenessOf(kind: PageKind, file: PageFields, page: PageFields): number {
  const identity = (fields: PageFields): { title: string; date: string } => ({
    title: fields.title,
    date: textOf(fields[KINDS[kind].date]),
  });
  return likeness(identity(file), identity(page));
}

/** The `index` file that is the page at that slug stays there, so that its address and its guests do. */
function withIndexKept<Fields extends PageFields>(
  kind: PageKind,
  items: Rendered<Fields>[],
  pages: Map<string, Page>,
): Rendered<Fields>[] {
  const index = pages.get(INDEX_SLUG);
  if (!index || items.some(({ fields }) => fields.slug === INDEX_SLUG)) return items;
  const [best] = items
    .filter(({ how }) => how.slug_from === 'index_folder')
    .map((item) => {
      const own = pages.get(item.fields.slug);
      const lead = likenessOf(kind, item.fields, index.fields) - (own ? likenessOf(kind, item.fields, own.fields) : 0);
      return { item, lead };
    })
    .filter(({ lead }) => lead > 0)
    .toSorted((a, b) => b.lead - a.lead);
  return items.map((item) => (item === best?.item ? { ...item, fields: { ...item.fields, slug: INDEX_SLUG } } : item));
}

export function isUnchanged({ fields, source, html, isBare, how }: Rendered, page: Page): boolean {
  if (page.sample || comparable(fields) !== comparable(page.fields)) return false;
  const hasHtml = hashOf(html) === page.htmlHash;
  const { text, ...rest } = source;
  const hasSource = isDeepStrictEqual({ ...rest, textHash: hashOf(text) }, page.source);
  // A file that was pulled and not edited is unchanged, even where an earlier release wrote its HTML another way.
  return isBare ? hasHtml : hasSource && (hasHtml || how.version === page.version);
}

type Objection = { reason: Reason; field: string; message: string };

/** `there` is the page or the draft that the item would replace. */
function mistakenFor(
  kind: PageKind,
  { fields, how }: Rendered,
  there: PageFields,
  timeZone: string,
): Objection | undefined {
  const { noun, date } = KINDS[kind];
  const alike = likenessOf(kind, fields, there);
  // At `index`, which any folder's file could claim, a date alone shows too little.
  if (!how.slug_from || alike > (fields.slug === INDEX_SLUG ? SAME_DATE_ONLY : 0)) return undefined;
  const other = `${JSON.stringify(there.title)} of ${formatDate(textOf(there[date]), timeZone)}`;
  const message = `"${fields.slug}" is the ${noun} ${other}, and this one has another title${alike ? '' : ' and another date'}.`;
  return { reason: 'different_page', field: 'slug', message };
}

function outdatedBy(item: Rendered, page: Page, timeZone: string): Objection | undefined {
  const { fields, how } = item;
  const isOwnWork = how.working_copy !== undefined && how.working_copy === page.workingCopy;
  if (how.overwrite || how.version === page.version || isOwnWork) return undefined;
  const when = formatDate(page.updatedAt, timeZone);
  if (how.version === undefined) {
    if (!page.author || isUnchanged(item, page)) return undefined;
    const message = `"${fields.slug}" was edited in the console by ${page.author} on ${when}, and this would undo that.`;
    return { reason: 'edited_in_console', field: 'version', message };
  }
  const message = `This is ${how.version === 0 ? 'a new page' : `an edit of version ${how.version}`}, but "${fields.slug}" has been at version ${page.version} since ${when}.`;
  return { reason: 'version_conflict', field: 'version', message };
}

function draftInHand(item: Rendered, draft: StoredDraft | undefined): Objection | undefined {
  if (!draft?.author || item.how.overwrite || draftOutcome(item, draft) === 'unchanged') return undefined;
  const message = `${draft.author} has a draft of "${item.fields.slug}" in the console, and this would replace it.`;
  return { reason: 'edited_in_console', field: 'draft', message };
}

function actionFor(item: Rendered, page: Page | undefined): Action {
  if (item.how.draft) return 'draft';
  if (page && !page.published) return item.how.keep_down && !page.sample ? 'stay_down' : 'write';
  return page && isUnchanged(item, page) ? 'leave' : 'write';
}

/** Throws, naming every item that is in the way. */
export function decidePublishing<Fields extends PageFields>(
  kind: PageKind,
  items: Rendered<Fields>[],
  { pages, drafts }: { pages: Map<string, Page>; drafts: Map<string, StoredDraft> },
  timeZone: string,
): Step<Fields>[] {
  const steps = withIndexKept(kind, items, pages).map((item) => {
    const page = pages.get(item.fields.slug);
    return { item, page, action: actionFor(item, page) };
  });
  const objections = steps.flatMap(({ item, page, action }) => {
    if (action === 'leave') return [];
    const there =
      (action === 'draft' && drafts.get(item.fields.slug)?.fields) || (page?.sample ? undefined : page?.fields);
    const objection =
      (action === 'draft' ? draftInHand(item, drafts.get(item.fields.slug)) : undefined) ??
      (there && mistakenFor(kind, item, there, timeZone)) ??
      (page && action === 'write' ? outdatedBy(item, page, timeZone) : undefined);
    return objection ? [{ ...objection, field: `${KINDS[kind].list}.${item.index}.${objection.field}` }] : [];
  });
  const [first] = objections;
  if (!first) return steps;
  const fields = Object.fromEntries(objections.map(({ field, message }) => [field, message]));
  throw new Failure('conflict', first.message, { reason: first.reason, fields });
}
