import type { Tables } from '../db/schema.ts';

/** Parents before children. `batch` is the rows to a line: few where one row may be megabytes. */
export const BACKED_UP = [
  { table: 'staff', order: 'id', batch: 1000 },
  { table: 'media', order: 'id', batch: 1 },
  { table: 'attachments', order: 'id', batch: 1000 },
  { table: 'attachment_parts', order: 'attachment_id, part', batch: 1 },
  { table: 'events', order: 'id', batch: 10 },
  { table: 'event_notices', order: 'id', batch: 100 },
  { table: 'articles', order: 'id', batch: 10 },
  { table: 'revisions', order: 'id', batch: 10 },
  { table: 'drafts', order: 'id', batch: 5 },
  { table: 'registrations', order: 'event_id, position', batch: 1000 },
  { table: 'guest_changes', order: 'id', batch: 1000 },
  { table: 'check_ins', order: 'id', batch: 1000 },
  { table: 'certificates', order: 'id', batch: 1000 },
  { table: 'door_duties', order: 'event_id, staff_id', batch: 1000 },
  { table: 'leads', order: 'kind, position', batch: 500 },
  { table: 'lead_notes', order: 'id', batch: 500 },
  { table: 'guest_messages', order: 'id', batch: 20 },
  { table: 'opt_outs', order: 'address', batch: 1000 },
  { table: 'outbox', order: 'id', batch: 1000 },
  { table: 'audit_log', order: 'id', batch: 1000 },
  { table: 'idempotent_answers', order: 'key', batch: 1000 },
  { table: 'markers', order: 'name', batch: 1000 },
] as const satisfies { table: keyof Tables; order: string; batch: number }[];

/** Sizes are made again from `media`, triggers note uses and deletions, and what a restore replaced is a backup already. A backup signs nobody in, and names nobody who was erased. */
export const LEFT_OUT = [
  'media_variants',
  'media_claims',
  'file_uses',
  'sessions',
  'sign_in_links',
  'sign_in_tries',
  'errands',
  'deleted_content',
  'replaced_backups',
] as const satisfies (keyof Tables)[];
