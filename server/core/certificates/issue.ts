import { sql } from 'kysely';
import { Failure } from '#server/platform/http/failure.ts';
import type { CertificateRequest, CertificatesSent } from '#shared/contracts/attendance.ts';
import { LANGUAGES } from '#shared/language.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { enqueue } from '../outbox/enqueue.ts';
import { among, idsOf } from '../registrations/move.ts';
import type { Actor } from '../staff/actor.ts';
import { lockAttendee, refuseBeforeStart } from '../webinars/mark.ts';
import { standingsAt } from './standings.ts';
import { refuseUnprintable, termsOf } from './terms.ts';

const SENDING_LOCK = 0x63_65_72_74;

/** To everyone who attended and has none. A name that cannot be drawn waits, and holds up nobody. */
export async function sendCertificates(
  core: Core,
  actor: Actor,
  event: EventRow,
  title: string | undefined,
): Promise<CertificatesSent> {
  const allTerms = await Promise.all(LANGUAGES.map((language) => termsOf(core, event, language, title)));
  refuseBeforeStart(event);
  return core.db.transaction().execute(async (tx) => {
    // So that two clicks at once mail nobody twice.
    await sql`select pg_advisory_xact_lock(${SENDING_LOCK}::int, ${event.id}::int)`.execute(tx);
    const { rows } = await sql<{ id: string; certificate: string }>`
      select id, certificate from (${await standingsAt(tx, event)}) as standings where certificate in ('due', 'respell')
    `.execute(tx);
    const due = idsOf(rows.filter(({ certificate }) => certificate === 'due'));
    for (const terms of allTerms) {
      await sql`
        insert into certificates (registration_id, name, language, event_title, event_date, end_date, time_zone, hours, issuer)
        select id, fullname, language, ${terms.event_title}, ${terms.event_date}, ${terms.end_date}, ${terms.time_zone},
          ${terms.hours}, ${terms.issuer}
        from registrations where ${among(due)} and language = ${terms.language}
        on conflict do nothing
      `.execute(tx);
    }
    await enqueue(tx, 'certificate', due);
    const page = { kind: 'events', slug: event.slug } as const;
    if (due.length > 0) await audit(tx, actor, { action: 'certificates.sent', page, details: { guests: due.length } });
    return { status: true, queued: due.length, to_respell: rows.length - due.length };
  });
}

/** One that stands keeps its address and its terms. One that was withdrawn is replaced, and its address stays dead. */
export function sendCertificate(core: Core, actor: Actor, id: string, request: CertificateRequest): Promise<void> {
  return core.db.transaction().execute(async (tx) => {
    const { guest, event, entry } = await lockAttendee(tx, id);
    if (guest.status !== 'confirmed' || !guest.attended_at)
      throw new Failure('conflict', 'Only a confirmed guest who attended gets a certificate.', {
        reason: 'not_attended',
      });
    const held = await tx.selectFrom('certificates').selectAll().where('registration_id', '=', id).executeTakeFirst();
    const name = request.name ?? held?.name ?? guest.fullname;
    refuseUnprintable('name', name);
    if (held && !held.withdrawn_at) {
      await tx.updateTable('certificates').set({ name }).where('id', '=', held.id).execute();
    } else {
      const terms = await termsOf({ db: tx, site: core.site }, event, guest.language, request.title);
      refuseBeforeStart(event);
      await tx.deleteFrom('certificates').where('registration_id', '=', id).execute();
      await tx
        .insertInto('certificates')
        .values({ ...terms, registration_id: id, name })
        .execute();
    }
    // A mail is written when it is sent, so one that has yet to be tried will carry the change.
    const waiting = await tx
      .selectFrom('outbox')
      .select('id')
      .where((row) => row.and({ registration_id: id, kind: 'certificate', status: 'pending', attempts: 0 }))
      .forUpdate()
      .executeTakeFirst();
    if (!waiting) await enqueue(tx, 'certificate', [id], { resent: held !== undefined });
    const respelled = name !== (held?.name ?? guest.fullname);
    await audit(tx, actor, { ...entry, action: 'certificate.sent', details: { respelled } });
  });
}

export function withdrawCertificate(db: Db, actor: Actor, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { entry } = await lockAttendee(tx, id);
    const held = await tx.selectFrom('certificates').selectAll().where('registration_id', '=', id).executeTakeFirst();
    if (!held) throw new Failure('conflict', 'This guest has no certificate.', { reason: 'no_certificate' });
    if (held.withdrawn_at) return;
    await tx.updateTable('certificates').set({ withdrawn_at: NOW }).where('id', '=', held.id).execute();
    await audit(tx, actor, { ...entry, action: 'certificate.withdrawn' });
  });
}
