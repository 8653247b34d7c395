// The translations' part in publishing a batch.
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { PublishedTranslation, TranslationContent } from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import { audit } from '../audit/audit.ts';
import { showsJoinLink } from '../content/join-link.ts';
import type { Remark } from '../content/problem.ts';
import type { Core } from '../core.ts';
import type { Db, Tx } from '../db/schema.ts';
import type { Step } from '../publishing/decide-publishing.ts';
import { removeDrafts, translationDraft } from '../publishing/drafts.ts';
import { KINDS, pageUrl } from '../publishing/pages.ts';
import { addPreviews } from '../publishing/previews.ts';
import { renderItem, type Publisher } from '../publishing/render-item.ts';
import { requireFiles } from '../publishing/stored-files.ts';
import type { Actor } from '../staff/actor.ts';
import { fingerprintOfSent, type Decided, type RenderedTranslation } from './decide-translations.ts';
import { notesOn } from './match-words.ts';
import { readOriginal, type Original, type StoredTranslation } from './originals.ts';
import { setTranslation, storeTranslation } from './stored.ts';

export async function renderTranslations(
  core: Publisher,
  batch: { kind: PageKind; paths: ReadonlySet<string> },
  translations: TranslationContent[],
): Promise<RenderedTranslation[]> {
  const rendered: RenderedTranslation[] = [];
  for (const [index, content] of translations.entries()) {
    const { source, version, overwrite, working_copy, checked, based_on, ...words } = content;
    const fields = { ...words, slug: words.translates, image_id: null };
    const item = { fields, source, isBare: false, how: { version, overwrite, working_copy } };
    rendered.push({ ...(await renderItem(core, { ...batch, list: 'translations' }, item, index)), checked, based_on });
    await setImmediate();
  }
  return rendered;
}

export const isChange = ({ outcome }: Decided): boolean => outcome !== 'unchanged';

/** A file that takes a sample's slug is another page. An edit of the sample has its version. */
export async function dropSampleTranslations(tx: Tx, kind: PageKind, writes: Step[]): Promise<void> {
  for (const { page, item } of writes)
    if (page?.sample && item.how.version === undefined) await setTranslation(tx, kind, page.id, null);
}

export async function saveTranslations(
  tx: Tx,
  kind: PageKind,
  actor: Actor,
  all: Decided[],
  isDryRun: boolean,
): Promise<void> {
  for (const decided of all.filter(isChange)) {
    const { item, version, keepsDraft } = decided;
    const { slug } = item.fields;
    await requireFiles(tx, [item.files], isDryRun);
    const author = actor.staff?.email ?? null;
    await storeTranslation(tx, kind, decided, { version, author, fingerprint: fingerprintOfSent(item) });
    if (!keepsDraft) await removeDrafts(tx, kind, [translationDraft(slug)]);
    await audit(tx, actor, { action: 'translation.published', page: { kind, slug }, details: { version } });
  }
}

function clashOf(
  { language, join_url }: Original,
  translation: StoredTranslation,
): [field: string, message: string] | undefined {
  if (translation.language === language)
    return [
      'language',
      `Its translation is in ${LANGUAGE_NAMES[language]}. Remove that first, or keep the language as it was.`,
    ];
  if (join_url && showsJoinLink(translation.description ?? '', join_url))
    return ['join_url', 'The translation’s text shows this link to everyone. Take it out there first.'];
  return undefined;
}

/** Once all is saved: refuses a page that is at odds with its translation, and gives notes on the rest, by slug. */
export async function checkTranslated(
  db: Db,
  kind: PageKind,
  writes: Step[],
  given: Decided[],
): Promise<Map<string, Remark[]>> {
  const notes = new Map<string, Remark[]>();
  const bySlug = new Map(writes.flatMap(({ page, item }) => (page ? [[item.fields.slug, item]] : [])));
  if (bySlug.size === 0) return notes;
  const { rows } = await sql<{ slug: string }>`
    select slug from ${sql.table(KINDS[kind].table)} where translation is not null and slug = any(${[...bySlug.keys()]}::text[])
  `.execute(db);
  for (const { slug } of rows) {
    const original = await readOriginal(db, kind, slug);
    if (!original?.translation) continue;
    const { translation, hash } = original;
    const [field, message] = clashOf(original, translation) ?? [];
    if (message)
      throw new Failure('invalid', message, {
        fields: { [`${KINDS[kind].list}.${bySlug.get(slug)?.index}.${field}`]: message },
      });
    if (translation.based_on === hash || given.some(({ item }) => item.fields.slug === slug)) continue;
    const older = `Its ${LANGUAGE_NAMES[translation.language]} translation is older than these words. Bring it up to date.`;
    notes.set(slug, [{ field: 'language', message: older }]);
  }
  return notes;
}

export async function reportTranslations(
  core: Core,
  kind: PageKind,
  all: Decided[],
  withPreviews: boolean,
): Promise<PublishedTranslation[]> {
  const previews = all.map(({ item, original, fields, translation }) => ({
    ...item,
    fields: { ...fields, translation: JSON.stringify(translation) },
    html: original.html,
    language: translation.language,
  }));
  const links = withPreviews && all.length > 0 ? await addPreviews(core, kind, previews) : [];
  return all.map(({ item, original, translation, outcome, version, keepsDraft }) => ({
    slug: original.slug,
    language: translation.language,
    url: pageUrl(core, kind, original.slug, translation.language),
    outcome,
    version,
    outdated: translation.based_on !== original.hash,
    keeps_draft: keepsDraft,
    notes: [...item.notes, ...notesOn(original, translation)],
    preview_url: links[item.index] ?? null,
    index: item.index,
  }));
}
