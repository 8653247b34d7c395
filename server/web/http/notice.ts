import type { ServerResponse } from 'node:http';
import { MESSAGES } from '#shared/catalogues.ts';
import { pathIn, type Language } from '#shared/language.ts';
import { escapeXml } from './xml.ts';

/** For when rendering the site's own page is what cannot be afforded, or was never asked for properly. */
export function sendNotice(
  response: ServerResponse,
  status: number,
  { brandName, language }: { brandName: string; language: Language },
  ...paragraphs: string[]
): void {
  const text = paragraphs.map((paragraph) => `<p>${escapeXml(paragraph)}</p>`).join('');
  response.statusCode = status;
  response.setHeader('cache-control', 'no-store').setHeader('content-type', 'text/html; charset=utf-8')
    .end(`<!DOCTYPE html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(brandName)}</title>
<style>body{font:1.125rem/1.6 system-ui,sans-serif;max-width:36rem;margin:20vh auto;padding:0 1.5rem;color:#0b1526}a{color:#0f766e}</style>
</head><body><main><h1>${escapeXml(brandName)}</h1>${text}<p><a href="${pathIn(language, '/')}">${MESSAGES[language].page.backToHome}</a></p></main></body></html>`);
}
