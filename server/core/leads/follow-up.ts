import { Failure } from '#server/platform/http/failure.ts';
import type { ChangedLead, FollowUp, LeadChange, LeadNote, LeadOwner, NoteRequest } from '#shared/contracts/leads.ts';
import { audit } from '../audit/audit.ts';
import type { Db, Tx } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';
import { IS_LISTED } from '../staff/sessions.ts';
import { leadNotFound, OWNER } from './read-leads.ts';

export const noteNotFound = (): Failure => new Failure('not_found', 'There is no such note. It may have been deleted.');

/** Only those who can open a lead. */
export function listOwners(db: Db): Promise<LeadOwner[]> {
  return db
    .selectFrom('staff')
    .select(['id', 'email'])
    .where('role', 'in', ['admin', 'sales'])
    .where(IS_LISTED)
    .orderBy('email')
    .execute();
}

/** Locked, so that changes take turns, and none is made to a lead that is being erased. */
async function lockLead(tx: Tx, id: string): Promise<FollowUp> {
  const lead = await tx
    .selectFrom('leads')
    .select(['state', OWNER.as('owner')])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!lead) throw leadNotFound();
  return lead;
}

async function findOwner(tx: Tx, id: string | null): Promise<LeadOwner | null> {
  if (id === null) return null;
  const owner = (await listOwners(tx)).find((each) => each.id === id.toLowerCase());
  if (owner) return owner;
  const message = 'Only someone in sales, or an admin, can own a lead. Choose another owner.';
  throw new Failure('invalid', message, { fields: { owner_id: message } });
}

export function changeLead(db: Db, actor: Actor, leadId: string, change: LeadChange): Promise<ChangedLead> {
  return db.transaction().execute(async (tx) => {
    const before = await lockLead(tx, leadId);
    const state = change.state ?? before.state;
    const owner = change.owner_id === undefined ? before.owner : await findOwner(tx, change.owner_id);
    await tx.updateTable('leads').set(change).where('id', '=', leadId).execute();
    if (state !== before.state) {
      await audit(tx, actor, { action: 'lead.moved', leadId, details: { from: before.state, to: state } });
    }
    if (owner?.id !== before.owner?.id) {
      await audit(tx, actor, { action: 'lead.assigned', leadId, details: { owner: owner?.email ?? 'nobody' } });
    }
    return { before, after: { state, owner } };
  });
}

/** A note whose answer was lost may be edited before it is sent again. */
export function addNote(db: Db, actor: Actor, leadId: string, { key, text }: NoteRequest): Promise<LeadNote> {
  const author = actor.staff?.email ?? null;
  return db.transaction().execute(async (tx) => {
    await lockLead(tx, leadId);
    const stored = await tx
      .selectFrom('lead_notes')
      .select(['author', 'text'])
      .where((eb) => eb.and({ lead_id: leadId, key }))
      .executeTakeFirst();
    if (stored && stored.author !== author) {
      throw new Failure('conflict', 'Someone else’s note has that key. Make up a new key for each note.');
    }
    const note = await tx
      .insertInto('lead_notes')
      .values({ lead_id: leadId, key, author, text })
      .onConflict((conflict) => conflict.columns(['lead_id', 'key']).doUpdateSet({ text }))
      .returning(['id', 'author', 'text', 'created_at'])
      .executeTakeFirstOrThrow();
    if (stored?.text !== text) await audit(tx, actor, { action: 'lead.noted', leadId });
    return { ...note, created_at: note.created_at.toISOString() };
  });
}

export function removeNote(db: Db, actor: Actor, leadId: string, noteId: string): Promise<void> {
  const { staff } = actor;
  return db.transaction().execute(async (tx) => {
    await lockLead(tx, leadId);
    const note = await tx
      .deleteFrom('lead_notes')
      .where((eb) => eb.and({ lead_id: leadId, id: noteId }))
      .returning('author')
      .executeTakeFirst();
    if (!note) throw noteNotFound();
    if (staff && staff.role !== 'admin' && staff.email !== note.author) {
      throw new Failure('forbidden', 'Only its author or an admin can delete a note.');
    }
    await audit(tx, actor, { action: 'lead.note_deleted', leadId });
  });
}
