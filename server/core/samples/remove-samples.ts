import type { RemovedSamples } from '#shared/contracts/operator-content.ts';
import { pageKind } from '#shared/contracts/source.ts';
import { audit } from '../audit/audit.ts';
import { changeContent } from '../publishing/change-content.ts';
import { removeDrafts, translationDraft } from '../publishing/drafts.ts';
import type { Core } from '../core.ts';
import { NOW } from '../db/time.ts';
import type { Actor } from '../staff/actor.ts';
import { hasRealRegistrants } from './placeholders.ts';
import { claimSeeding } from './seed-samples.ts';

/** An accepted registration is never thrown away, so a sample event that has one is only unpublished. */
export function removeSamples({ db }: Core, actor: Actor): Promise<RemovedSamples> {
  return changeContent(db, false, async (tx) => {
    await claimSeeding(tx);
    const events = await tx
      .selectFrom('events')
      .select(['id', 'slug'])
      .where('sample', '=', true)
      .orderBy('slug')
      .forUpdate()
      .execute();
    const kept: string[] = [];
    for (const { id, slug } of events) {
      if (await hasRealRegistrants(tx, id)) {
        // The placeholders stay too: their seats would be offered to whoever is on the waiting list.
        await tx.updateTable('events').set({ published: false, updated_at: NOW }).where('id', '=', id).execute();
        kept.push(slug);
      } else await tx.deleteFrom('events').where('id', '=', id).execute();
    }
    const articles = await tx.deleteFrom('articles').where('sample', '=', true).returning('slug').execute();
    const gone = { events: events.filter(({ slug }) => !kept.includes(slug)), news: articles };
    for (const kind of pageKind.options)
      await removeDrafts(
        tx,
        kind,
        gone[kind].map(({ slug }) => translationDraft(slug)),
      );
    const removed = { events: events.length - kept.length, articles: articles.length, kept };
    await audit(tx, actor, { action: 'samples.removed', details: removed });
    return removed;
  });
}
