import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { Router, type Response } from 'express';
import PostalMime, { type Email } from 'postal-mime';
import { markup, type Markup } from '#server/core/mail/markup.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import { mailDirectory } from '#server/platform/config/mail-directory.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';

const MAILS_SHOWN = 50;
const MAIL_NAME = /^[\w-]+$/;

const STYLE = markup`<style>
body{margin:0;font:16px/1.5 system-ui,sans-serif;color:#0b1526;background:#f4f7fa}
main{max-width:44rem;margin:auto;padding:2rem 1rem}p{color:#4a5a70}ul{list-style:none;padding:0}
li a{display:block;margin-bottom:.5rem;padding:.9rem 1.1rem;border:1px solid #dde4ec;border-radius:10px;background:#fff;color:inherit;text-decoration:none;overflow-wrap:anywhere}
li a:hover{border-color:#0f766e}small{display:block;color:#4a5a70}
</style>`;

function sendPage(response: Response, html: string): void {
  response.set({
    'content-security-policy': "default-src 'none'; img-src data:; style-src 'unsafe-inline'",
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
  });
  response.type('html').send(html);
}

function recipientOf(mail: Email): string {
  return mail.to?.[0]?.address ?? '';
}

function listPage(items: Markup[]): string {
  return markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Mailbox</title>${STYLE}<main><h1>Mailbox</h1>
<p>SMTP_URL is not set, so mail lands here and goes nowhere else. The newest comes first. <a href="/mail">Refresh</a></p>
${items.length > 0 ? markup`<ul>${items}</ul>` : markup`<p>No mail yet. Register for an event and come back.</p>`}</main></html>`
    .html;
}

function mailPage(name: string, mail: Email): string {
  const bar = markup`<nav style="padding:12px 16px;background:#fff;border-bottom:1px solid #dde4ec;font:14px/1.5 system-ui,sans-serif">
<a href="/mail">Mailbox</a> &middot; <b>${mail.subject}</b> &middot; to ${recipientOf(mail)} &middot; <a href="/mail/${name}.eml">Download</a></nav>`;
  // A browser cannot follow a mail's reference to its own picture, such as the ticket.
  const html = (mail.html ?? '').replace(/src="cid:([^"]+)"/g, (whole, id: string) => {
    const picture = mail.attachments.find(({ contentId }) => contentId === `<${id}>`);
    if (!(picture?.content instanceof ArrayBuffer)) return whole;
    return `src="data:image/png;base64,${Buffer.from(picture.content).toString('base64')}"`;
  });
  return html.replace(/<body[^>]*>/, (body) => body + bar.html);
}

/** The mail files of the embedded default, readable in a browser. */
export function mailboxRoutes(settings: Settings): Router {
  const directory = mailDirectory(settings);

  async function read(name: string): Promise<Buffer | undefined> {
    return MAIL_NAME.test(name) ? readFile(path.join(directory, `${name}.eml`)).catch(() => undefined) : undefined;
  }

  async function listItem(name: string): Promise<Markup> {
    const mail = await PostalMime.parse((await read(name)) ?? '');
    const date = mail.date && formatDate(mail.date, settings.SITE_TIME_ZONE);
    return markup`<li><a href="/mail/${name}"><b>${mail.subject}</b><small>To ${recipientOf(mail)} &middot; ${date}</small></a></li>`;
  }

  return Router()
    .get('/mail', async (_request, response) => {
      const files = await readdir(directory).catch(() => []);
      const names = files.filter((file) => file.endsWith('.eml')).map((file) => path.basename(file, '.eml'));
      sendPage(
        response,
        listPage(await Promise.all(names.toSorted().toReversed().slice(0, MAILS_SHOWN).map(listItem))),
      );
    })
    .get('/mail/:file', async (request, response, next) => {
      const { file } = request.params;
      const name = file.replace(/\.eml$/, '');
      const raw = await read(name);
      if (!raw) next();
      else if (file === name) sendPage(response, mailPage(name, await PostalMime.parse(raw)));
      else response.attachment(file).send(raw);
    });
}
