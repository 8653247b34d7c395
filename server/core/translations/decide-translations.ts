// What publishing a translation will do, given the pages that are there.
import { isDeepStrictEqual } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { Failure } from '#server/platform/http/failure.ts';
import type { Published, TranslationContent, TranslationFields } from '#shared/contracts/operator-content.ts';
import type { Reason } from '#shared/contracts/reasons.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Db, RevisionRow } from '../db/schema.ts';
import { findDraft, translationDraft } from '../publishing/drafts.ts';
import { comparable, hashOf, KINDS, readPages, type PageFields } from '../publishing/pages.ts';
import type { Rendered } from '../publishing/render-item.ts';
import { changedParts, matchWords } from './match-words.ts';
import { readOriginal, type Original, type StoredTranslation } from './originals.ts';
import { readRevision } from './stored.ts';

export type RenderedTranslation = Rendered<TranslationFields & PageFields> &
  Pick<TranslationContent, 'checked' | 'based_on'>;

export type Decided = {
  item: RenderedTranslation;
  original: Original;
  /** The original's. */
  fields: PageFields;
  translation: StoredTranslation;
  outcome: Published['outcome'];
  /** Afterwards. */
  version: number;
  keepsDraft: boolean;
};

type Refuse = (path: string, message: string, reason?: Reason) => void;

/** Of what was sent, before it is paired with the original. */
export const fingerprintOfSent = ({ fields, source }: Pick<RenderedTranslation, 'fields' | 'source'>): string =>
  hashOf(comparable(fields) + source.format + source.text + comparable({ files: Object.values(source.files) }));

async function noOriginal(db: Db, kind: PageKind, slug: string): Promise<string> {
  const slugs = (await db.selectFrom(KINDS[kind].table).select('slug').execute()).map((page) => page.slug);
  const hint = slugs.length > 0 ? ` The nearest is ${closest(slug, slugs)}.` : '';
  return `No ${KINDS[kind].noun} is published as "${slug}".${hint} Correct the slug, or publish the original first or with this.`;
}

function refuseOutdated(
  { how, fields }: RenderedTranslation,
  latest: RevisionRow,
  timeZone: string,
  refuse: Refuse,
): void {
  const isOwnWork = how.working_copy !== undefined && how.working_copy === latest.working_copy;
  if (how.overwrite || how.version === latest.version || isOwnWork) return;
  const [name, when] = [`"${fields.slug}" had its translation`, formatDate(latest.created_at, timeZone)];
  if (how.version !== undefined)
    refuse(
      'version',
      `${name} published as version ${latest.version} on ${when}, and this is no edit of that.`,
      'version_conflict',
    );
  else if (latest.author)
    refuse(
      'version',
      `${name} edited in the console by ${latest.author} on ${when}, and this would undo that.`,
      'edited_in_console',
    );
}

async function decide(
  db: Db,
  kind: PageKind,
  item: RenderedTranslation,
  timeZone: string,
  refuse: Refuse,
): Promise<Decided | void> {
  const { slug } = item.fields;
  const [original, page] = [await readOriginal(db, kind, slug), (await readPages(db, kind, [slug])).get(slug)];
  if (!original || !page) return refuse('translates', await noOriginal(db, kind, slug));
  if (item.based_on !== undefined && item.based_on !== original.hash)
    return refuse('based_on', 'The original has been reworded meanwhile. Read it again first.', 'version_conflict');

  const was = original.translation;
  const latest = await readRevision(db, kind, original.id);
  const draft = await findDraft(db, kind, translationDraft(slug));
  const common = {
    item,
    original,
    fields: page.fields,
    keepsDraft: draft !== undefined && draft.working_copy !== item.how.working_copy,
  };
  const left =
    was &&
    latest &&
    ({ ...common, translation: was, outcome: 'unchanged', version: latest.version, keepsDraft: false } as const);
  const staysAsItIs = was?.language !== original.language && (!item.checked || was?.based_on === original.hash);
  // Sending the same file again must not pass it off as a translation of newer words.
  if (left && staysAsItIs && latest.fingerprint === fingerprintOfSent(item)) return left;

  const translation = matchWords(kind, item.fields, item, { original, earlier: item.checked ? null : was, refuse });
  const saysTheSame = isDeepStrictEqual({ ...translation, based_on: was?.based_on }, was);
  if (left && staysAsItIs && saysTheSame && latest.source_text === item.source.text) return left;
  if (was && changedParts(original, translation).length > 0) translation.based_on = was.based_on;
  if (was && latest) refuseOutdated(item, latest, timeZone, refuse);
  return { ...common, translation, outcome: was ? 'updated' : 'created', version: (latest?.version ?? 0) + 1 };
}

/** Throws, naming every fault. */
export async function decideTranslations(
  db: Db,
  kind: PageKind,
  items: RenderedTranslation[],
  timeZone: string,
): Promise<Decided[]> {
  const faults: { field: string; message: string; reason?: Reason }[] = [];
  const decided: Decided[] = [];
  for (const item of items) {
    const one = await decide(db, kind, item, timeZone, (path, message, reason) => {
      faults.push({ field: `translations.${item.index}.${path}`, message, reason });
    });
    if (one) decided.push(one);
  }
  const [first] = faults;
  if (!first) return decided;
  const fields = Object.fromEntries(faults.map(({ field, message }) => [field, message]));
  const reason = faults.find((fault) => fault.reason)?.reason;
  throw new Failure(reason ? 'conflict' : 'invalid', first.message, { reason, fields });
}
