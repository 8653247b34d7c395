import { sql } from 'kysely';
import type { Certified } from '#shared/contracts/guest-pages.ts';
import { pathIn } from '#shared/language.ts';
import { certificateFilePath, certificatePath } from '#shared/rules/certificates.ts';
import type { Db } from '../db/schema.ts';
import { linkToken } from '../registrations/tokens.ts';
import type { CertificateRow } from './tables.ts';

/** Asked each time, so that attendance which is undone by mistake, and marked again, brings the same address back. */
export const STANDS = sql<boolean>`(withdrawn_at is null and exists (
  select from registrations where id = certificates.registration_id and status = 'confirmed' and attended_at is not null
))`;

/** Only one that stands. */
export function certificateOf(db: Db, registrationId: string): Promise<CertificateRow | undefined> {
  return db
    .selectFrom('certificates')
    .selectAll()
    .where('registration_id', '=', registrationId)
    .where(STANDS)
    .executeTakeFirst();
}

export function pathsOf(appSecret: string, { id, language }: CertificateRow): { page: string; pdf: string } {
  const token = linkToken(appSecret, 'certificate', id);
  return { page: pathIn(language, certificatePath(token)), pdf: certificateFilePath(token) };
}

/** Names each field that anyone with the address may see. */
export function toCertified(row: Omit<CertificateRow, 'id' | 'registration_id' | 'withdrawn_at'>): Certified {
  const { language, name, event_title, time_zone, hours, issuer } = row;
  return {
    language,
    name,
    event_title,
    event_date: row.event_date.toISOString(),
    end_date: row.end_date?.toISOString() ?? null,
    time_zone,
    hours,
    issuer,
    issued_at: row.issued_at.toISOString(),
  };
}
