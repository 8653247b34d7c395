import type { ZodMiniType } from 'zod/mini';
import { api } from '#client/renderer/api.ts';
import { demoRequestSchema, type FieldErrors, fieldErrors, partnerApplicationSchema } from '#shared/contracts/forms.ts';
import type { Outcome } from '#shared/outcome.ts';

export type LeadIntent = 'demo' | 'partner';

/** `invalid` was caught here and never sent. */
export type LeadResult = { kind: 'accepted' } | { kind: 'invalid' | 'refused'; errors: FieldErrors };

async function parseAndSend<Lead>(
  schema: ZodMiniType<Lead>,
  values: unknown,
  send: (lead: Lead) => Promise<Outcome<unknown>>,
): Promise<LeadResult> {
  const parsed = schema.safeParse(values);
  if (!parsed.success) return { kind: 'invalid', errors: fieldErrors(parsed.error) };
  const outcome = await send(parsed.data);
  return outcome.ok ? { kind: 'accepted' } : { kind: 'refused', errors: outcome.fields };
}

export function sendLead(intent: LeadIntent, values: unknown, trap: string): Promise<LeadResult> {
  return intent === 'demo'
    ? parseAndSend(demoRequestSchema, values, (lead) => api.requestDemo(lead, trap))
    : parseAndSend(partnerApplicationSchema, values, (lead) => api.applyAsPartner(lead, trap));
}
