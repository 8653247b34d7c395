import { Router, type Request } from 'express';
import { Failure, sendJson } from '#server/platform/http/failure.ts';
import { sendPdf } from '#server/platform/http/send-pdf.ts';
import { ACTIONS } from '#shared/actions.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import type { Verification } from '#shared/contracts/guest-pages.ts';
import { certificateMessages } from '#shared/messages/certificates.ts';
import { certificateFilePath } from '#shared/rules/certificates.ts';
import { openLink } from '../backup/inherited-secrets.ts';
import type { Core } from '../core.ts';
import { pathsOf, STANDS, toCertified } from './find.ts';
import { certificatePdf } from './pdf.ts';
import type { CertificateRow } from './tables.ts';

const words = certificateMessages.certificate;

/** For whoever holds a certificate's address. They only read. */
export function certificateRoutes({ db, site, appSecret }: Core): Router {
  async function find({ params }: Request): Promise<CertificateRow & { stands: boolean }> {
    const id = await openLink(db, appSecret, 'certificate', String(params.token));
    const all = db.selectFrom('certificates').selectAll().select(STANDS.as('stands'));
    const row = id && (await all.where('id', '=', id).executeTakeFirst());
    if (!row) throw new Failure('not_found', words.unknown, { reason: 'link_unknown' });
    return row;
  }

  return Router()
    .get(ACTIONS.certificate.path, async (request, response) => {
      const row = await find(request);
      const certificate = row.stands ? toCertified(row) : null;
      sendJson(response, 200, { status: true, certificate } satisfies Verification);
    })
    .get(certificateFilePath(':token'), async (request, response) => {
      const row = await find(request);
      if (!row.stands) throw new Failure('not_found', words.withdrawn, { reason: 'no_certificate' });
      const url = site.publicUrl + pathsOf(appSecret, row).page;
      sendPdf(response, MESSAGES[row.language].certificate.fileName, await certificatePdf(toCertified(row), url));
    });
}
