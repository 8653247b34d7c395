import { randomUUID } from 'node:crypto';
import { sql, type Insertable } from 'kysely';
import { MESSAGES } from '#shared/catalogues.ts';
import type { Core } from '../core.ts';
import type { Tables, Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { claimKey, fingerprint } from '../idempotency.ts';
import { addToDigest, isFloodOfLeads } from '../outbox/digests.ts';
import { enqueue } from '../outbox/enqueue.ts';

// A form posted without JavaScript has no key, and a double tap or a reload sends the same words again.
const SAME_WORDS_WINDOW = 10 * 60 * 1000;

export type Lead = Omit<Insertable<Tables['leads']>, 'consented_at' | 'consent_wording'> & { consented: boolean };

const wordsOf = ({ full_name, phone, company, job_title, product, message }: Omit<Lead, 'consented'>): string =>
  [full_name, phone, company, job_title, product, message]
    .join(' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** A draft that is sent again may have been edited. Staff hear again only if its words have changed since they were told. */
async function amendLead(
  tx: Tx,
  key: string,
  tellStaff: (id: string) => Promise<void>,
  { consented: _consented, attribution: _attribution, ...fields }: Lead,
): Promise<void> {
  const stored = await tx
    .selectFrom('leads')
    .selectAll()
    .where('id', '=', sql<string>`(select (answer ->> 'leadId')::uuid from idempotent_answers where key = ${key})`)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!stored) return;
  await tx.updateTable('leads').set(fields).where('id', '=', stored.id).execute();
  if (wordsOf(stored) === wordsOf(fields)) return;
  const untried = await tx
    .selectFrom('outbox')
    .select('id')
    .where((eb) => eb.and({ lead_id: stored.id, channel: 'mail', status: 'pending', attempts: 0 }))
    .forShare()
    .execute();
  if (untried.length === 0) await tellStaff(stored.id);
}

/** False when this is a repeat of a lead already stored. */
export function storeLead({ db, appSecret, settings }: Core, lead: Lead, idempotencyKey?: string): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const id = randomUUID();
    // Named, so that erasing the lead can forget its key too.
    const answer = { leadId: id };
    const isNew = idempotencyKey
      ? await claimKey(tx, idempotencyKey, answer)
      : await claimKey(tx, fingerprint(appSecret, { ...lead, attribution: undefined }), answer, SAME_WORDS_WINDOW);
    const digestWait = settings.LEAD_DIGEST && (await isFloodOfLeads(tx)) ? settings.LEAD_DIGEST : undefined;
    const tellStaff = (leadId: string): Promise<void> =>
      digestWait ? addToDigest(tx, leadId, digestWait) : enqueue(tx, 'lead', [leadId]);
    if (!isNew) {
      if (idempotencyKey) await amendLead(tx, idempotencyKey, tellStaff, lead);
      return false;
    }

    const { consented, ...fields } = lead;
    const consent = consented
      ? { consented_at: NOW, consent_wording: MESSAGES[lead.language ?? 'en'].leads.consent }
      : {};
    await tx
      .insertInto('leads')
      .values({ ...fields, ...consent, id })
      .execute();
    await enqueue(tx, 'lead.created', [id]);
    await tellStaff(id);
    return true;
  });
}
