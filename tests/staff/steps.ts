import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { expect } from 'vitest';
import { loopbackUrl } from '#tests/harness/product-process.ts';
import { reservePort } from '#tests/harness/ports.ts';
import type { Finished } from '#tests/harness/processes.ts';
import type { Stack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { waitUntil } from '#tests/harness/wait.ts';

export async function succeeded(run: Promise<Finished>): Promise<string> {
  const { code, stdout, stderr } = await run;
  expect(code, stderr).toBe(0);
  return stdout;
}

export async function expectRefusal(run: Promise<Finished>, message: RegExp): Promise<void> {
  const { code, stdout, stderr } = await run;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}

export async function requestDemo(
  stack: Stack,
  changes: object = {},
  headers?: Record<string, string>,
): Promise<string> {
  const body = {
    full_name: 'Sari Wijaya',
    mobile_phone: '081234567890',
    business_email: uniqueEmail(),
    company: 'PT Contoh',
    job_title: 'CISO',
    selected_package: 'Orca Security',
    marketing_opt_in: 1,
    ...changes,
  };
  expect((await stack.coreApi('/api/contact', { body, headers })).status).toBe(200);
  return body.business_email;
}

/** The API path behind the link in someone's mail. */
export async function mailedPath(stack: Stack, email: string, purpose: 'confirm' | 'cancel'): Promise<string> {
  const find = async (): Promise<string | undefined> =>
    (await stack.mailbox.to(email)).flatMap((mail) => mail.links).find((link) => link.includes(`/events/${purpose}/`));
  return `/api${new URL(await waitUntil(`the link to ${purpose}`, find)).pathname}`;
}

export async function serve(handler: RequestListener): Promise<{ url: string; stop: () => void }> {
  const port = await reservePort();
  const server = createServer(handler).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return { url: loopbackUrl(port), stop: () => server.close().closeAllConnections() };
}

/** Stands before core, and ends early each answer whose path matches, as a proxy does that loses its upstream. */
export function startCuttingProxy(stack: Stack, cut: RegExp): ReturnType<typeof serve> {
  return serve(({ url = '', headers: { authorization = '' } }, response) => {
    void fetch(stack.coreUrl + url, { headers: { authorization } }).then(async (answer) => {
      const bytes = Buffer.from(await answer.arrayBuffer());
      response.end(cut.test(url) ? bytes.subarray(0, bytes.length / 2) : bytes);
    });
  });
}

export async function backupBytes({ coreUrl, env }: Stack): Promise<Buffer> {
  const response = await fetch(`${coreUrl}/operator/backup`, {
    headers: { authorization: `Bearer ${env.OPERATOR_TOKEN}` },
  });
  return Buffer.from(await response.arrayBuffer());
}
