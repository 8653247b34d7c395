import type { AuditAction, AuditDetails } from '#shared/audit-actions.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import type { Db } from '../db/schema.ts';
import type { Actor } from '../staff/actor.ts';

export type AuditEntry = {
  action: AuditAction;
  page?: { kind: PageKind; slug: string };
  registrationId?: string;
  leadId?: string;
  details?: AuditDetails;
};

/** Give it the transaction of the change, so that neither stands without the other. */
export async function audit(db: Db, { staff }: Actor, ...entries: AuditEntry[]): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map(({ action, page, registrationId, leadId, details = {} }) => ({
    staff_email: staff?.email ?? null,
    action,
    page_kind: page?.kind ?? null,
    page_slug: page?.slug ?? null,
    registration_id: registrationId ?? null,
    lead_id: leadId ?? null,
    details,
  }));
  await db.insertInto('audit_log').values(rows).execute();
}
