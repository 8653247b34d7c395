import { Router, type Request, type Response } from 'express';
import { Counter } from 'prom-client';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import { demoRequestSchema, partnerApplicationSchema } from '#shared/contracts/forms.ts';
import { DRAFT_HEADER } from '#shared/contracts/request-marks.ts';
import { languageOf } from '#shared/language.ts';
import type { Core } from '../core.ts';
import { fingerprint, idempotencyKeyOf } from '../idempotency.ts';
import { attributionOf, publicJsonBody } from '../public-request.ts';
import { storeLead, type Lead } from './store-lead.ts';

export function leadRoutes(core: Core): Router {
  const stored = new Counter({
    name: 'gardawan_leads_total',
    help: 'Demo requests and partner applications stored',
    labelNames: ['kind'],
    registers: [core.registry],
  });
  for (const kind of ['demo', 'partner']) stored.inc({ kind }, 0);

  async function accept(request: Request, response: Response, lead: Lead): Promise<void> {
    const draft = request.get(DRAFT_HEADER);
    // With the address and the product in it, so that another person's or another request cannot write over this one.
    const key = draft
      ? fingerprint(core.appSecret, ['draft', draft, lead.kind, lead.email, lead.product])
      : idempotencyKeyOf(request, core.appSecret, lead);
    if (
      await storeLead(core, { ...lead, language: languageOf(request.body), attribution: attributionOf(request) }, key)
    )
      stored.inc({ kind: lead.kind });
    sendJson(response, 200, { status: true });
  }

  return Router()
    .post(ACTIONS.demo.path, publicJsonBody(), (request, response) => {
      const { business_email, mobile_phone, selected_package, marketing_opt_in, ...fields } = parseInput(
        demoRequestSchema,
        request.body ?? {},
        languageOf(request.body),
      );
      return accept(request, response, {
        ...fields,
        kind: 'demo',
        email: business_email,
        phone: mobile_phone,
        product: selected_package,
        consented: marketing_opt_in === 1,
      });
    })
    .post(ACTIONS.partner.path, publicJsonBody(), (request, response) => {
      const { consent, ...fields } = parseInput(partnerApplicationSchema, request.body ?? {}, languageOf(request.body));
      return accept(request, response, { ...fields, kind: 'partner', consented: consent === 1 });
    });
}
