import type { Site } from '#shared/site.ts';
import { TICKET_PICTURE, type Detail, type Letter, type Link } from './letter.ts';
import { markup, type Markup } from './markup.ts';

/** `body` is what staff wrote, and follows the paragraphs. Its HTML is trusted. */
export type WrittenLetter = Letter & { body?: { html: string; text: string } };

export function letterText(letter: WrittenLetter, site: Site): string {
  const { action, wayOut } = letter;
  const blocks = [
    letter.heading,
    ...letter.paragraphs,
    letter.body?.text,
    letter.ticket && `${letter.ticket.caption}\n${letter.ticket.code}`,
    action && `${action.label}:\n${action.url}`,
    letter.details.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    wayOut && `${wayOut.lead} ${wayOut.label}:\n${wayOut.url}`,
    `-- \n${letter.footnote}\n${site.brandName}, ${site.officeAddress}\n${site.contactEmail}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

const INK = '#0b1526';
export const ACCENT = '#0f766e';
export const MUTED = '#4a5a70';
export const SURFACE = '#f4f7fa';
const FONT = "font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";

function lines(text: string): Markup[] {
  return text.split('\n').map((line, index) => markup`${index > 0 && markup`<br>`}${line}`);
}

function button({ label, url }: Link): Markup {
  return markup`<table role="presentation" cellpadding="0" cellspacing="0" style="margin:24px 0"><tr>
<td bgcolor="${ACCENT}" style="border-radius:8px;padding:14px 26px"><a href="${url}" style="color:#ffffff;font-weight:700;text-decoration:none;display:block">${label}</a></td>
</tr></table>`;
}

function ticketBlock({ code, caption, alt }: NonNullable<Letter['ticket']>): Markup {
  return markup`<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="margin:20px 0;border:1px dashed #b6c2d1;border-radius:12px"><tr><td align="center" style="padding:16px">
<img src="cid:${TICKET_PICTURE}" width="220" height="220" alt="${alt}" style="display:block">
<div style="font-family:Consolas,Menlo,monospace;font-size:24px;font-weight:700;letter-spacing:2px">${code}</div>
<div style="font-size:14px;color:${MUTED}">${caption}</div>
</td></tr></table>`;
}

function detailRow({ label, value, url }: Detail): Markup {
  return markup`<tr><td style="padding:6px 0;word-break:break-word">
<div style="font-size:13px;color:${MUTED}">${label}</div>
<div style="font-weight:600">${url ? markup`<a href="${url}" style="color:${ACCENT}">${value}</a>` : lines(value)}</div>
</td></tr>`;
}

/** Tables and inline styles, because that is all that mail programs agree on. No remote image: most are blocked. */
export function letterHtml(letter: WrittenLetter, site: Site): string {
  const { action, wayOut } = letter;
  return markup`<!doctype html>
<html lang="${letter.language ?? 'en'}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${letter.subject}</title></head>
<body style="margin:0;background:${SURFACE}">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${SURFACE}"><tr><td align="center" style="padding:24px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="max-width:560px;${FONT};font-size:16px;line-height:1.55;color:${INK}">
<tr><td bgcolor="${INK}" style="padding:20px 28px;border-radius:12px 12px 0 0;border-bottom:3px solid #2dd4bf;color:#ffffff;font-size:20px;font-weight:700">${site.brandName}</td></tr>
<tr><td bgcolor="#ffffff" style="padding:28px;border-radius:0 0 12px 12px;word-break:break-word">
<h1 style="margin:0 0 16px;font-size:24px;line-height:1.25">${letter.heading}</h1>
${letter.paragraphs.map((text) => markup`<p style="margin:0 0 12px">${text}</p>`)}
${letter.body}${letter.ticket && ticketBlock(letter.ticket)}${action && button(action)}
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" bgcolor="${SURFACE}" style="margin-top:16px;border-radius:8px"><tr><td style="padding:12px 20px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0">${letter.details.map(detailRow)}</table>
</td></tr></table>
${wayOut && markup`<p style="margin:20px 0 0;font-size:14px;color:${MUTED}">${wayOut.lead} <a href="${wayOut.url}" style="color:${ACCENT}">${wayOut.label}</a>.</p>`}
</td></tr>
<tr><td style="padding:20px 28px;font-size:13px;color:${MUTED}">${letter.footnote}<br>${site.brandName}, ${site.officeAddress} &middot; <a href="mailto:${site.contactEmail}" style="color:${MUTED}">${site.contactEmail}</a></td></tr>
</table>
</td></tr></table>
</body>
</html>`.html;
}
