import type { Generated, JSONColumnType, Kysely, Selectable, Transaction } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Attribution } from '#shared/contracts/attribution.ts';
import type { Question, StoredAnswers } from '#shared/contracts/questions.ts';
import type { PageKind, Source, StoredPage } from '#shared/contracts/source.ts';
import type { Language } from '#shared/language.ts';
import type { ArticleTranslation, EventTranslation } from '../translations/words.ts';
import type { CertificatesTable } from '../certificates/tables.ts';
import type { DoorTables } from '../door/tables.ts';
import type { GuestTables } from '../guests/tables.ts';
import type { FollowUpColumns, LeadNotesTable } from '../leads/tables.ts';
import type { MessageTables } from '../messages/tables.ts';
import type { StaffTables } from '../staff/tables.ts';

export type EndReason = 'hold_lapsed' | 'no_such_mailbox' | 'by_registrant' | 'event_cancelled';
export type Channel = 'mail' | 'webhook';
export type RegistrantMailKind =
  | 'confirm'
  | 'seat_offer'
  | 'verify'
  | 'nudge'
  | 'confirmed'
  | 'waitlisted'
  | 'reminder'
  | 'event_changed'
  | 'event_moved'
  | 'event_cancelled'
  | 'cancel_receipt'
  | 'in_review'
  | 'declined'
  | 'invitation'
  | 'seat_passed'
  | 'materials';
export type MailKind = RegistrantMailKind | 'lead' | 'lead_digest' | 'message' | 'certificate';
export type WebhookKind =
  | 'lead.created'
  | 'registration.confirmed'
  | 'registration.cancelled'
  | 'registration.attended';

/** Written as JSON, since a driver takes an array for one of SQL's. */
type JsonList<Item> = JSONColumnType<Item[], string | undefined>;

type Publishable = {
  id: Generated<number>;
  slug: string;
  title: string;
  /** Of its own words. Its translation is in the other. */
  language: Generated<Language>;
  image_id: string | null;
  published: Generated<boolean>;
  sample: Generated<boolean>;
  created_at: Generated<Date>;
  updated_at: Generated<Date>;
};

type EventsTable = Publishable & {
  description: string;
  event_type: 'online' | 'offline';
  event_date: Date;
  end_date: Date | null;
  registration_deadline: Date;
  event_location: string | null;
  join_url: string | null;
  max_participants: number | null;
  waitlist: Generated<boolean>;
  /** Pending and confirmed registrations. Kept by triggers: never write it. */
  seats_taken: Generated<number>;
  calendar_uid: Generated<string>;
  calendar_sequence: Generated<number>;
  cancelled_at: Date | null;
  publish_date: Date | null;
  /** Not published, until its `publish_date`. */
  scheduled: Generated<boolean>;
  registration_opens: Date | null;
  /** In seconds, in place of CONFIRMATION_TTL. */
  hold: number | null;
  visibility: Generated<'listed' | 'unlisted'>;
  approval: Generated<boolean>;
  blocked_domains: JsonList<string>;
  business_email_only: Generated<boolean>;
  map_url: string | null;
  speakers: JsonList<{ name: string; role: string | null; photo_id: string | null }>;
  partners: JsonList<{ name: string; logo_id: string | null; url: string | null }>;
  questions: JsonList<Question>;
  /** Each has a stored PDF or an address. */
  materials: JsonList<{ label: string; file_id: string | null; url: string | null }>;
  certificate_hours: number | null;
  translation: EventTranslation | null;
};

type ArticlesTable = Publishable & {
  content: string;
  category: string;
  category_slug: string;
  publish_date: Date;
  translation: ArticleTranslation | null;
};

type SentByVisitor = {
  id: Generated<string>;
  /** Arrival order. */
  position: Generated<number>;
  email: string;
  company: string;
  job_title: string;
  attribution: Generated<Attribution>;
  /** That of the form, and so of their mail. */
  language: Generated<Language>;
  created_at: Generated<Date>;
};

type RegistrationsTable = SentByVisitor & {
  event_id: number;
  status: RegistrationStatus;
  fullname: string;
  phone: string | null;
  /** Null for someone who never got past the waiting list. */
  seated_at: Date | null;
  /** Null until the mail server accepts the link. The event's start ends a hold in any case. */
  hold_ends_at: Date | null;
  confirmed_at: Date | null;
  reminded_at: Date | null;
  ended_at: Date | null;
  end_reason: EndReason | null;
  /** A keyed hash of who sent it, kept only while it counts against their budget. */
  client_key: string | null;
  /** When a link showed that the mailbox is theirs. An earlier release sets only `confirmed_at`. */
  verified_at: Date | null;
  nudged_at: Date | null;
  /** When an outage of our mail cost them their hold. */
  stranded_at: Date | null;
  /** The move that ended it, which says more than `end_reason`. */
  ended_by: string | null;
  answers: Generated<StoredAnswers>;
  /** By staff, or by their invitation. */
  approved_at: Date | null;
  /** Staff began it, as `unverified`, with a personal invitation. */
  invited_at: Date | null;
  /** The registration of the colleague who offers their seat. */
  passed_from: string | null;
  /** When such an invitation or offer expires. */
  accept_by: Date | null;
  /** When the mail with the event's materials was queued. */
  thanked_at: Date | null;
  /** When they came through the door, or joined online. */
  attended_at: Date | null;
  /** Given by a trigger on confirming. It stays with an ended registration, so that the door can say so. */
  ticket: string | null;
};

type LeadsTable = SentByVisitor & {
  kind: 'demo' | 'partner';
  full_name: string;
  phone: string;
  product: string | null;
  message: string;
  consented_at: Date | null;
  consent_wording: string | null;
};

/** A row names what to send and about whom. The words are made when it is sent, so it holds no token and no address. */
type OutboxTable = {
  id: Generated<number>;
  message_id: Generated<string>;
  channel: Channel;
  kind: MailKind | WebhookKind;
  /** Lower goes first. */
  priority: number;
  registration_id: string | null;
  lead_id: string | null;
  resent: Generated<boolean>;
  trace_parent: string | null;
  status: Generated<'pending' | 'sent' | 'skipped' | 'failed'>;
  attempts: Generated<number>;
  /** When it may next be tried. A worker that is sending it keeps this in the future, as a lease. */
  due_at: Generated<Date>;
  queued_at: Date | null;
  failing_since: Date | null;
  last_error: string | null;
  created_at: Generated<Date>;
  finished_at: Date | null;
  /** A keyed hash of the mailbox whose budget this counts against. */
  mailbox: string | null;
  /** For a mail about a change: what its reader knew. */
  particulars_before: Particulars | null;
  /** The Message-ID of the digest that it goes in. An earlier release's worker sends it alone, under its own. */
  digest_id: string | null;
  guest_message_id: string | null;
  /** Why a message was skipped: its reader opted out after it was queued. */
  opted_out: Generated<boolean>;
};

/** When and where an event is. */
export type Particulars = Pick<EventsTable, 'event_type' | 'event_location' | 'join_url'> & {
  event_date: string;
  end_date: string | null;
};

/** A change that some of an event's guests have yet to be queued a mail about. */
type EventNoticesTable = {
  id: Generated<number>;
  event_id: number;
  particulars_before: Particulars;
  /** Who hears of it. */
  statuses: JSONColumnType<RegistrationStatus[]>;
  reminds_again: boolean;
  told_up_to: Generated<number>;
  last_position: number;
};

type StoredSource = {
  /** Every field but the text, as the operator API takes them. */
  fields: StoredPage['fields'];
  source_format: Source['format'];
  source_text: string;
  source_files: Source['files'];
  /** The cover, and every picture and attachment of the text. */
  file_ids: string[];
  /** Names the copy that it was edited in, such as one person's file. */
  working_copy: string | null;
  /** The address of whoever wrote it in the console. Null for a file or a script. */
  author: string | null;
  created_at: Generated<Date>;
};

type RevisionsTable = StoredSource & {
  id: Generated<number>;
  event_id: number | null;
  article_id: number | null;
  version: number;
  /** Of the page's translation, which has versions of its own. */
  translated: Generated<boolean>;
  /** Of the page as this revision left it. An earlier release changes a page without a revision. */
  fingerprint: string;
};

/** A row is replaced, never updated. */
type DraftsTable = StoredSource & {
  id: Generated<string>;
  kind: PageKind;
  slug: string;
  html: string;
  /** The version of the page that it started from. */
  based_on: number | null;
  /** Counts the saves of its working copy. */
  counter: Generated<number>;
  /** Set for a preview. */
  expires_at: Date | null;
};

/** Kept by triggers: never write it. Each row names one user. */
type FileUsesTable = {
  file_id: string;
  event_id: number | null;
  article_id: number | null;
  revision_id: number | null;
  draft_id: string | null;
};

export type Tables = StaffTables &
  DoorTables & {
    media: { id: string; bytes: Uint8Array; width: number; height: number; created_at: Generated<Date> };
    media_variants: { media_id: string; name: string; bytes: Uint8Array };
    media_claims: { media_id: string; attempts: Generated<number>; retry_at: Date };
    attachments: { id: string; size: number; created_at: Generated<Date> };
    attachment_parts: { attachment_id: string; part: number; bytes: Uint8Array };
    file_uses: FileUsesTable;
    /** Kept by triggers. `name` is a slug or a file's id. */
    deleted_content: { table_name: string; name: string; deleted_at: Generated<Date> };
    revisions: RevisionsTable;
    drafts: DraftsTable;
    replaced_backups: { id: string; part: number; bytes: Uint8Array; expires_at: Date };
    events: EventsTable;
    event_notices: EventNoticesTable;
    articles: ArticlesTable;
    registrations: RegistrationsTable;
    guest_changes: GuestTables['guest_changes'];
    certificates: CertificatesTable;
    leads: LeadsTable & FollowUpColumns;
    lead_notes: LeadNotesTable;
    guest_messages: MessageTables['guest_messages'];
    opt_outs: MessageTables['opt_outs'];
    outbox: OutboxTable;
    idempotent_answers: { key: string; answer: unknown; expires_at: Date };
    /** Things that happen once in a database's life, such as adding the samples. */
    markers: { name: string; value: Generated<string>; created_at: Generated<Date> };
  };

export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type EventRow = Selectable<EventsTable>;
export type ArticleRow = Selectable<ArticlesTable>;
export type RevisionRow = Selectable<RevisionsTable>;
export type DraftRow = Selectable<DraftsTable>;
export type RegistrationRow = Selectable<RegistrationsTable>;
export type LeadRow = Selectable<Tables['leads']>;
export type OutboxRow = Selectable<OutboxTable>;
