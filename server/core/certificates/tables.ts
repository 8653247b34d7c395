import type { Generated, Selectable } from 'kysely';
import type { Language } from '#shared/language.ts';

export type CertificatesTable = {
  /** Its link is made from this, so the link says nothing of the registration. */
  id: Generated<string>;
  registration_id: string;
  language: Language;
  name: string;
  event_title: string;
  event_date: Date;
  end_date: Date | null;
  time_zone: string;
  hours: number;
  issuer: string;
  issued_at: Generated<Date>;
  withdrawn_at: Date | null;
};
export type CertificateRow = Selectable<CertificatesTable>;
