import { Failure } from '#server/platform/http/failure.ts';
import type { DraftSave, Editing } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import type { Db, DraftRow } from '../db/schema.ts';
import { countAnswers } from '../publishing/event-notes.ts';
import { lockContent } from '../publishing/change-content.ts';
import { findDraft, removeDrafts, translationDraft } from '../publishing/drafts.ts';
import { KINDS, noSuchPage, readPages } from '../publishing/pages.ts';
import { contentOf, readSource } from '../publishing/read-source.ts';
import { sourceColumns } from '../publishing/revisions.ts';
import type { Actor } from '../staff/actor.ts';
import { readBothSides } from '../translations/stored.ts';

/** Stores what is there, however incomplete. The text is not read until it is previewed or published. */
export function autosave(db: Db, { staff }: Actor, kind: PageKind, slug: string, save: DraftSave): Promise<void> {
  const { source, working_copy, counter } = save;
  return db.transaction().execute(async (tx) => {
    await lockContent(tx);
    const draft = await findDraft(tx, kind, slug);
    if (draft?.working_copy === working_copy) {
      if (counter <= draft.counter) return;
    } else if (save.is_new && (draft || (await readPages(tx, kind, [slug])).has(slug))) {
      const message = `Another ${KINDS[kind].noun} has this address. Choose a different one.`;
      throw new Failure('conflict', message, { reason: 'slug_taken', fields: { slug: message } });
    } else if (draft && draft.id !== save.replaces) {
      const message = `${draft.author ?? 'Someone else'} has saved another draft of "${slug}" meanwhile.`;
      throw new Failure('conflict', message, { reason: 'draft_conflict' });
    }
    const fields = { image_id: null, ...save.fields, slug, title: save.fields.title ?? '' };
    const columns = sourceColumns({ fields, source, html: source.text, how: {} });
    await removeDrafts(tx, kind, [slug]);
    await tx
      .insertInto('drafts')
      .values({
        ...columns,
        file_ids: [...new Set([...columns.file_ids, ...Object.values(source.files).map(({ id }) => id)])],
        kind,
        slug,
        fields,
        html: '',
        based_on: save.version || null,
        working_copy,
        counter,
        author: staff?.email ?? null,
      })
      .execute();
  });
}

export async function readEditing(db: Db, kind: PageKind, slug: string): Promise<Editing> {
  // The draft first: if it is published between the two reads, the page is then found.
  const draft = await findDraft(db, kind, slug);
  const page = (await readPages(db, kind, [slug])).has(slug) ? await readSource(db, kind, slug, {}) : undefined;
  if (!page && !draft) throw noSuchPage(kind, slug);
  const answered = kind === 'events' ? [...(await countAnswers(db, slug)).keys()] : [];
  return {
    ...(answered.length > 0 && { answered_keys: answered }),
    page: page ? { fields: page.fields, source: page.source, version: page.version ?? 0 } : null,
    draft: draft ? asEdited(draft) : null,
  };
}

export async function readTranslating(db: Db, kind: PageKind, slug: string): Promise<Editing> {
  const draft = await findDraft(db, kind, translationDraft(slug));
  return { ...(await readBothSides(db, kind, slug)), draft: draft ? asEdited(draft) : null };
}

function asEdited(draft: DraftRow): Editing['draft'] {
  const { id, based_on, working_copy, author, created_at } = draft;
  return { ...contentOf(draft), version: based_on ?? 0, id, working_copy, author, saved_at: created_at.toISOString() };
}
