import type { Generated } from 'kysely';
import type { AuditAction, AuditDetails } from '#shared/audit-actions.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import type { StaffRole } from '#shared/contracts/staff.ts';

export type StaffTables = {
  staff: {
    id: Generated<string>;
    email: string;
    role: StaffRole;
    expires_at: Date | null;
    created_at: Generated<Date>;
  };
  sign_in_links: { id: Generated<string>; staff_id: string | null; expires_at: Date };
  sessions: { token_hash: string; staff_id: string; created_at: Generated<Date>; active_at: Generated<Date> };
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
