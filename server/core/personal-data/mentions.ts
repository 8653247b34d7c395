import { sql } from 'kysely';
import type { Db, Tx } from '../db/schema.ts';

/** Leaves alone a longer address that merely contains this one. */
export function withoutAddress(text: string, email: string): string {
  const literal = email.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
  const before = String.raw`(?<![\p{L}\p{N}_+%-]|[\p{L}\p{N}][.'])`;
  const after = String.raw`(?![\p{L}\p{N}]|[.-][\p{L}\p{N}])`;
  return text.replace(new RegExp(before + literal + after, 'giu'), '[erased]');
}

type Mention = { id: string; text: string; created_at: Date };

/** Other people's leads whose message holds the address. */
export async function messagesMentioning(db: Db, email: string): Promise<Mention[]> {
  const leads = await db
    .selectFrom('leads')
    .select(['id', 'message as text', 'created_at'])
    .where(sql<boolean>`strpos(lower(message), lower(${email})) > 0 and lower(email) <> lower(${email})`)
    .execute();
  return leads.filter(({ text }) => withoutAddress(text, email) !== text);
}

/** Takes the address out of other people's messages, and returns the ids of those leads. */
export async function eraseMentions(tx: Tx, email: string): Promise<string[]> {
  const leads = await messagesMentioning(tx, email);
  for (const { id, text } of leads) {
    await tx
      .updateTable('leads')
      .set({ message: withoutAddress(text, email) })
      .where('id', '=', id)
      .execute();
  }
  return leads.map(({ id }) => id);
}

/** The notes on their own leads, and any other that holds the address. */
export async function notesAbout(
  db: Db,
  email: string,
  ownLeads: string[],
): Promise<(Mention & { lead_id: string })[]> {
  const notes = await db
    .selectFrom('lead_notes')
    .select(['id', 'lead_id', 'text', 'created_at'])
    .where(sql<boolean>`lead_id = any(${ownLeads}::uuid[]) or strpos(lower(text), lower(${email})) > 0`)
    .orderBy('created_at')
    .execute();
  return notes.filter(({ lead_id, text }) => ownLeads.includes(lead_id) || withoutAddress(text, email) !== text);
}

/** A note goes whole, since the words around an address are about its person. Gives how many went. */
export async function eraseNotes(tx: Tx, email: string, ownLeads: string[]): Promise<number> {
  const ids = (await notesAbout(tx, email, ownLeads)).map(({ id }) => id);
  await sql`delete from lead_notes where id = any(${ids}::uuid[])`.execute(tx);
  return ids.length;
}
