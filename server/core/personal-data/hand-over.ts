import { sql } from 'kysely';
import type { HandOver } from '#shared/contracts/people.ts';
import { audit } from '../audit/audit.ts';
import type { Core } from '../core.ts';
import { toLeadRecord, toRegistrationRecord } from '../exports/records.ts';
import { optedOutAt } from '../messages/opt-outs.ts';
import { guestMessagesMentioning, SUBJECT_AS_SENT } from '../messages/personal-data.ts';
import { findAddress } from '../people/records.ts';
import { idsOf } from '../registrations/move.ts';
import type { Actor } from '../staff/actor.ts';
import { answersMentioning } from './answers.ts';
import { heldHistory } from './held-history.ts';
import { leadsOf, referenceTo, registrationsOf } from './held-records.ts';
import { messagesMentioning, notesAbout } from './mentions.ts';

function dated<Row extends { created_at: Date }>(row: Row): Omit<Row, 'created_at'> & { created_at: string } {
  return { ...row, created_at: row.created_at.toISOString() };
}

const toNote = ({ text, created_at }: { text: string; created_at: Date }): HandOver['mentions'][number] =>
  dated({ text, created_at });

/** Everything that erasing them would take from the records, less the names of the staff. */
export function handOver({ db, site }: Core, actor: Actor, recordId: string): Promise<HandOver> {
  return db.transaction().execute(async (tx) => {
    const email = await findAddress(tx, recordId);
    const registrations = await registrationsOf(tx, email);
    const leads = await leadsOf(tx, email);
    const ids = { registrations: idsOf(registrations), leads: idsOf(leads) };
    const notes = await notesAbout(tx, email, ids.leads);
    const messages = [
      ...(await messagesMentioning(tx, email)),
      ...(await guestMessagesMentioning(tx, email)),
      ...(await answersMentioning(tx, email, ids.registrations)).flatMap(({ quotes, created_at }) =>
        quotes.map(([, text]) => ({ text, created_at })),
      ),
    ];

    const isTheirs = sql<boolean>`(
      registration_id = any(${ids.registrations}::uuid[]) or lead_id = any(${ids.leads}::uuid[]))`;
    const record = sql<string>`coalesce(registration_id, lead_id)`.as('record_id');
    const deliveries = await tx
      .selectFrom('outbox')
      .select([record, 'channel', 'kind', 'status', 'created_at'])
      .select(SUBJECT_AS_SENT.as('subject'))
      .where(isTheirs)
      .orderBy('id')
      .execute();
    const actions = await tx
      .selectFrom('audit_log')
      .select([record, 'action', 'created_at'])
      .where(isTheirs)
      .orderBy('id')
      .execute();

    const historyOf = await heldHistory(tx, ids.registrations);
    const details = { registrations: registrations.length, leads: leads.length };
    await audit(tx, actor, { action: 'person.handed_over', ...referenceTo(ids), details });
    return {
      email,
      held_by: site.brandName,
      made_at: new Date().toISOString(),
      opted_out_at: (await optedOutAt(tx, email))?.toISOString() ?? null,
      registrations: registrations.map((row) => ({
        ...toRegistrationRecord(row, row),
        seated_at: row.seated_at?.toISOString() ?? null,
        verified_at: row.verified_at?.toISOString() ?? null,
        reminded_at: row.reminded_at?.toISOString() ?? null,
        approved_at: row.approved_at?.toISOString() ?? null,
        invited_at: row.invited_at?.toISOString() ?? null,
        attended_at: row.attended_at?.toISOString() ?? null,
        ticket: row.ticket,
        ...historyOf(row.id),
        answers_as_given: row.answers,
      })),
      leads: leads.map((row) => ({
        ...toLeadRecord(row),
        state: row.state,
        notes: notes.filter(({ lead_id }) => lead_id === row.id).map(toNote),
      })),
      mentions: [...messages, ...notes.filter(({ lead_id }) => !ids.leads.includes(lead_id))].map(toNote),
      deliveries: deliveries.map(dated),
      staff_actions: actions.map(dated),
    };
  });
}
