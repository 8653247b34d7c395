import type { Generated, Kysely, Selectable, Transaction } from 'kysely';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Attribution } from '#shared/contracts/attribution.ts';

export type EndReason = 'hold_lapsed' | 'no_such_mailbox' | 'by_registrant' | 'event_cancelled';
export type Channel = 'mail' | 'webhook';
export type RegistrantMailKind =
  | 'confirm'
  | 'seat_offer'
  | 'confirmed'
  | 'waitlisted'
  | 'reminder'
  | 'event_changed'
  | 'event_cancelled';
export type MailKind = RegistrantMailKind | 'lead';
export type WebhookKind = 'lead.created' | 'registration.confirmed' | 'registration.cancelled';

type Publishable = {
  id: Generated<number>;
  slug: string;
  title: string;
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
};

type ArticlesTable = Publishable & { content: string; category: string; category_slug: string; publish_date: Date };

type Submission = {
  id: Generated<string>;
  /** Arrival order. */
  position: Generated<number>;
  email: string;
  company: string;
  job_title: string;
  attribution: Generated<Attribution>;
  created_at: Generated<Date>;
};

type RegistrationsTable = Submission & {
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
};

type LeadsTable = Submission & {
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
};

export type Tables = {
  media: { id: string; bytes: Uint8Array; width: number; height: number; created_at: Generated<Date> };
  media_variants: { media_id: string; name: string; bytes: Uint8Array };
  media_claims: { media_id: string; attempts: Generated<number>; retry_at: Date };
  replaced_backups: { id: string; part: number; bytes: Uint8Array; expires_at: Date };
  events: EventsTable;
  articles: ArticlesTable;
  registrations: RegistrationsTable;
  leads: LeadsTable;
  outbox: OutboxTable;
  idempotent_answers: { key: string; answer: unknown; expires_at: Date };
  /** Things that happen once in a database's life, such as adding the samples. */
  markers: { name: string; value: Generated<string>; created_at: Generated<Date> };
};

export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type EventRow = Selectable<EventsTable>;
export type ArticleRow = Selectable<ArticlesTable>;
export type RegistrationRow = Selectable<RegistrationsTable>;
export type LeadRow = Selectable<LeadsTable>;
export type OutboxRow = Selectable<OutboxTable>;
