/** What the audit log records, each as the console says it: "sari@example.com published …". */
export const AUDIT_ACTIONS = {
  // Events and news
  'page.published': 'published',
  'page.taken_down': 'took down',
  'page.draft_discarded': 'discarded the draft of',
  'translation.published': 'published the translation of',
  'translation.removed': 'removed the translation of',
  'event.cancelled': 'cancelled',
  'samples.removed': 'removed the samples',

  // Guests
  'guests.released': 'released unconfirmed holds',
  'guest.added': 'added a guest',
  'guest.confirmed': 'confirmed a guest',
  'guest.edited': 'corrected a guest’s details',
  'guest.readdressed': 'corrected a guest’s address',
  'guest.transferred': 'passed a guest’s seat to a colleague',
  'guest.removed': 'removed a guest',
  'guest.mail_resent': 'sent a guest’s mail again',
  'guests.approved': 'approved guests',
  'guests.declined': 'declined guests',
  'guests.invited': 'invited guests',
  'guests.imported': 'imported guests',
  'guests.capacity_raised': 'raised the capacity',
  'guests.exported': 'exported guests',
  'leads.downloaded': 'exported leads',

  // The door
  'door.list_fetched': 'took the door’s list to a device',
  'door.volunteer_added': 'gave a volunteer the door',
  'door.volunteer_removed': 'took a volunteer off the door',

  // Attendance and certificates
  'attendance.imported': 'imported an attendance list',
  'attendance.marked': 'marked a guest as having attended',
  'attendance.unmarked': 'marked a guest as not having attended',
  'certificates.sent': 'sent certificates',
  'certificate.sent': 'sent a guest their certificate',
  'certificate.withdrawn': 'withdrew a guest’s certificate',

  // Messages
  'message.tested': 'sent a test of a message',
  'message.scheduled': 'scheduled a message to guests',
  'message.sent': 'sent a message to guests',
  'message.stopped': 'stopped a message to guests',
  'message.deleted': 'deleted a message',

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
  'staff.changed': 'changed a member of staff',
  'staff.removed': 'removed a member of staff',
  'staff.link_made': 'made a sign-in link',
  'staff.signed_in': 'signed in',
  'staff.signed_out': 'signed out',
  'staff.sessions_ended': 'signed a member of staff out',
  'deliveries.retried': 'had deliveries tried again',
  'deliveries.tested': 'sent a test mail',
  'deliveries.erasure_given_up': 'gave up telling the connected system of an erasure',
  'backup.made': 'took a backup',
  'backup.restored': 'restored a backup',
} as const;
export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** Counts, statuses and the names of fields. Never anything that a guest or a lead typed, or that says who they are. */
export type AuditDetails = Record<string, string | number | boolean | string[]>;
