import type { Generated } from 'kysely';
import type { AuditAction, AuditDetails } from '#shared/audit-actions.ts';
import type { TestMailReport } from '#shared/contracts/admin.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import type { StaffRole } from '#shared/contracts/staff.ts';
import type { WrittenLetter } from '../mail/write-letter.ts';

export type StaffTables = {
  staff: {
    id: Generated<string>;
    email: string;
    role: StaffRole;
    expires_at: Date | null;
    oidc_issuer: string | null;
    oidc_subject: string | null;
    signed_in_at: Date | null;
    created_at: Generated<Date>;
  };
  sign_in_links: { id: Generated<string>; staff_id: string | null; expires_at: Date; event_id: number | null };
  sign_in_tries: { client_key: string; tries: number; resets_at: Date };
  errands: {
    id: Generated<number>;
    message_id: Generated<string>;
    kind: 'sign_in' | 'test' | 'person.erased';
    /** Who the mail is to, or who was erased. */
    address: string;
    link_id: string | null;
    console_url: string | null;
    /** For the test of a message to guests. */
    letter: WrittenLetter | null;
    attempts: Generated<number>;
    /** Null once it is done. A worker that is on it keeps this in the future, as a lease. */
    due_at: Generated<Date | null>;
    failing_since: Date | null;
    last_error: string | null;
    report: TestMailReport | null;
    created_at: Generated<Date>;
  };
  sessions: {
    token_hash: string;
    id: Generated<string>;
    browser: string;
    event_id: number | null;
    staff_id: string;
    created_at: Generated<Date>;
    active_at: Generated<Date>;
  };
  audit_log: {
    id: Generated<number>;
    created_at: Generated<Date>;
    staff_email: string | null;
    action: AuditAction;
    page_kind: PageKind | null;
    page_slug: string | null;
    registration_id: string | null;
    lead_id: string | null;
    details: Generated<AuditDetails>;
  };
};
