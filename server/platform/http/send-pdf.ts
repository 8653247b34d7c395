import type { Response } from 'express';

/** For a file about one person, which no cache or search engine may keep. */
export function sendPdf(response: Response, name: string, bytes: Buffer): void {
  response.attachment(name).set({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' }).send(bytes);
}
