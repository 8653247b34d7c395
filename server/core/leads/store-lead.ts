import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import { messages } from '#shared/messages.ts';
import type { Core } from '../core.ts';
import type { Tables } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { claimKey, fingerprint } from '../idempotency.ts';
import { addToDigest, isFloodOfLeads } from '../outbox/digests.ts';
import { enqueue } from '../outbox/enqueue.ts';

// A form posted without JavaScript has no key, and a double tap or a reload sends the same words again.
const SAME_WORDS_WINDOW = 10 * 60 * 1000;

export type Lead = Omit<Insertable<Tables['leads']>, 'consented_at' | 'consent_wording'> & { consented: boolean };

/** False when this is a repeat of a lead already stored. */
export function storeLead({ db, appSecret, settings }: Core, lead: Lead, idempotencyKey?: string): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const id = randomUUID();
    // Named, so that erasing the lead can forget its key too.
    const answer = { leadId: id };
    const isNew = idempotencyKey
      ? await claimKey(tx, idempotencyKey, answer)
      : await claimKey(tx, fingerprint(appSecret, { ...lead, attribution: undefined }), answer, SAME_WORDS_WINDOW);
    if (!isNew) return false;

    const digestWait = settings.LEAD_DIGEST && (await isFloodOfLeads(tx)) ? settings.LEAD_DIGEST : undefined;
    const { consented, ...fields } = lead;
    const consent = consented ? { consented_at: NOW, consent_wording: messages.leads.consent } : {};
    await tx
      .insertInto('leads')
      .values({ ...fields, ...consent, id })
      .execute();
    await enqueue(tx, 'lead.created', [id]);
    await (digestWait ? addToDigest(tx, id, digestWait) : enqueue(tx, 'lead', [id]));
    return true;
  });
}
