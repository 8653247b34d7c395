import { sql } from 'kysely';
import type { Tx } from '../db/schema.ts';

/** Leaves alone a longer address that merely contains this one. */
export function withoutAddress(text: string, email: string): string {
  const literal = email.replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`);
  const before = String.raw`(?<![\p{L}\p{N}_+%-]|[\p{L}\p{N}][.'])`;
  const after = String.raw`(?![\p{L}\p{N}]|[.-][\p{L}\p{N}])`;
  return text.replace(new RegExp(before + literal + after, 'giu'), '[erased]');
}

/** Takes the address out of other people's messages, and returns the ids of those leads. */
export async function eraseMentions(tx: Tx, email: string): Promise<string[]> {
  const leads = await tx
    .selectFrom('leads')
    .select(['id', 'message'])
    .where(sql<boolean>`strpos(lower(message), lower(${email})) > 0 and lower(email) <> lower(${email})`)
    .execute();
  const changed = [];
  for (const lead of leads) {
    const message = withoutAddress(lead.message, email);
    if (message === lead.message) continue;
    await tx.updateTable('leads').set({ message }).where('id', '=', lead.id).execute();
    changed.push(lead.id);
  }
  return changed;
}
