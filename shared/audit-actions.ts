/** What the audit log records, each as the console says it: "sari@example.com published …". */
export const AUDIT_ACTIONS = {
  // Events and news
  'page.published': 'published',

  // Guests
  'guests.released': 'released unconfirmed holds',

  // Leads and people
  'lead.moved': 'changed the state of a lead',
  'lead.assigned': 'changed the owner of a lead',
  'lead.noted': 'wrote a note on a lead',
  'lead.note_deleted': 'deleted a note on a lead',
  'person.handed_over': 'downloaded all that is held about a person',
  'person.corrected': 'corrected a person’s details',
  'person.previewed': 'looked at what erasing a person would take',
  'person.erased': 'erased a person',

  // Staff and the site
  'staff.added': 'added a member of staff',
  'staff.signed_in': 'signed in',
} as const;
export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** Counts, statuses and the names of fields. Never anything that a guest or a lead typed, or that says who they are. */
export type AuditDetails = Record<string, string | number | boolean | string[]>;
