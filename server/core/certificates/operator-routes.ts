import { Router, type Request } from 'express';
import { parseInput, sendJson } from '#server/platform/http/failure.ts';
import { sendPdf } from '#server/platform/http/send-pdf.ts';
import * as contract from '#shared/contracts/attendance.ts';
import type { Certified } from '#shared/contracts/guest-pages.ts';
import { certificatePath } from '#shared/rules/certificates.ts';
import type { Core } from '../core.ts';
import { letterHtml } from '../mail/write-letter.ts';
import { publicJsonBody } from '../public-request.ts';
import { actorOf } from '../staff/actor.ts';
import { eventNamedIn } from '../webinars/operator-routes.ts';
import { toCertified } from './find.ts';
import { sendCertificate, sendCertificates, withdrawCertificate } from './issue.ts';
import { certificateLetter } from './mail.ts';
import { certificatePdf } from './pdf.ts';
import { termsOf } from './terms.ts';
import { CERTIFICATE_WORDS } from './words.ts';

export function certificateOperatorRoutes(core: Core): Router {
  const { db, site } = core;
  const sampleUrl = site.publicUrl + certificatePath('sample');

  async function sampleFor(request: Request): Promise<Certified> {
    const { title, language } = parseInput(contract.sampleQuery, request.query);
    const terms = await termsOf(core, await eventNamedIn(db, request), language, title);
    return toCertified({ ...terms, name: CERTIFICATE_WORDS[language].sampleName, issued_at: new Date() });
  }

  const path = '/operator/events/:slug/certificates';
  return Router()
    .post(path, publicJsonBody(), async (request, response) => {
      const { title } = parseInput(contract.certificatesRequest, request.body ?? {});
      sendJson(response, 200, await sendCertificates(core, actorOf(request), await eventNamedIn(db, request), title));
    })
    .get(`${path}/sample`, async (request, response) => {
      const sample = await sampleFor(request);
      sendPdf(response, CERTIFICATE_WORDS[sample.language].fileName, await certificatePdf(sample, sampleUrl));
    })
    .get(`${path}/mail`, async (request, response) => {
      const letter = certificateLetter(await sampleFor(request), sampleUrl, `${site.publicUrl}/guest/sample`);
      sendJson(response, 200, { status: true, subject: letter.subject, html: letterHtml(letter, site) });
    })
    .post('/operator/guests/:id/certificate', publicJsonBody(), async (request, response) => {
      const { id } = parseInput(contract.attendeeParams, request.params);
      await sendCertificate(core, actorOf(request), id, parseInput(contract.certificateRequest, request.body ?? {}));
      sendJson(response, 200, { status: true });
    })
    .delete('/operator/guests/:id/certificate', async (request, response) => {
      await withdrawCertificate(db, actorOf(request), parseInput(contract.attendeeParams, request.params).id);
      sendJson(response, 200, { status: true });
    });
}
