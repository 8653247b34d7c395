import type { Express } from 'express';
import { Failure } from '#server/platform/http/failure.ts';
import { sendPdf } from '#server/platform/http/send-pdf.ts';
import { certificateMessages } from '#shared/messages/certificates.ts';
import { certificateFilePath } from '#shared/rules/certificates.ts';
import { CoreUnavailable } from '../gateway/core-call.ts';
import { pathSegment } from '../gateway/path-segment.ts';
import { exchangeOf } from '../http/exchange.ts';
import type { WebParts } from '../parts.ts';

/** A certificate's file. Core draws it each time, so it ends when the certificate does. */
export function addCertificateRoute(app: Express, { gateway, guards }: WebParts): void {
  const { certificate: words } = certificateMessages;
  app.get(certificateFilePath(':token'), (request, response) =>
    guards.admission.run('downloads', response, async () => {
      await guards.limit('link', request);
      const { status, headers, bytes } = await gateway.client.call({
        name: 'certificate_file',
        path: certificateFilePath(encodeURIComponent(pathSegment(request.params.token))),
        requestId: exchangeOf(request).id,
      });
      if (status === 404) throw new Failure('not_found', words.unknown, { reason: 'link_unknown' });
      if (status !== 200) throw new CoreUnavailable();
      const name = /filename="([a-z]+\.pdf)"/.exec(headers['content-disposition'] ?? '')?.[1];
      sendPdf(response, name ?? words.fileName, bytes);
    }),
  );
}
