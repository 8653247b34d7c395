import assert from 'node:assert/strict';
import * as z from 'zod';
import { callApi } from '#tests/harness/http.ts';
import type { Mailbox } from '#tests/harness/mailbox.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';

const eventAnswer = z.object({ data: z.object({ id: z.number(), title: z.string() }) });

async function load(url: string, form?: Record<string, string>): Promise<string> {
  const method = form ? 'POST' : 'GET';
  const response = await fetch(url, {
    method,
    body: form && new URLSearchParams(form),
    headers: { origin: new URL(url).origin },
  });
  assert.equal(response.status, 200, `${method} ${url} answered ${response.status}`);
  return response.text();
}

/**
 * Does what a visitor does, over HTTP, and throws at the first step that goes wrong: loads an event's page with its
 * files, registers, and confirms from the mailed link. Gives the page that follows.
 */
export async function registerAndConfirm(siteUrl: string, slug: string, mailbox: Mailbox): Promise<string> {
  const { id, title } = eventAnswer.parse((await callApi(`${siteUrl}/api/events/${slug}`)).body).data;
  const page = await load(`${siteUrl}/events/${slug}`);
  assert.ok(page.includes(title), `The page of ${slug} lacks its title`);
  const files = [...page.matchAll(/(?:href|src)="(\/(?:assets|media)\/[^"]+)"/g)].map(([, file]) => file);
  assert.ok(files.length > 0, `The page of ${slug} names no script or style`);
  for (const file of new Set(files)) await load(`${siteUrl}${file}`);

  const email = uniqueEmail();
  const body = registrationBody({ business_email: email });
  const registered = await callApi(`${siteUrl}/api/events/${id}/register`, { body });
  assert.equal(registered.status, 200, JSON.stringify(registered.body));

  const link = new URL((await mailbox.waitFor(email)).link('/events/confirm/'));
  await load(siteUrl + link.pathname);
  return load(siteUrl + link.pathname, { intent: 'confirm' });
}
