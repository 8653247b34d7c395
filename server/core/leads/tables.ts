import type { Generated } from 'kysely';
import type { LeadState } from '#shared/contracts/leads.ts';

/** What sales add to a lead. `owner_id` may name someone who has left the staff, and then means nobody. */
export type FollowUpColumns = { state: Generated<LeadState>; owner_id: string | null };

export type LeadNotesTable = {
  id: Generated<string>;
  lead_id: string;
  key: string;
  author: string | null;
  text: string;
  created_at: Generated<Date>;
};
