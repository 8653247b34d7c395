import * as z from 'zod';
import { staffLinkAnswer, type StaffRole } from '#shared/contracts/staff.ts';
import { callApi, type ApiAnswer } from './http.ts';
import type { Stack } from './stack.ts';
import { uniqueEmail } from './visitors.ts';

export type SignedIn = {
  email: string;
  cookie: { name: string; value: string };
  /** A call through the console, as its screens make it: `call('GET', '/events')`. Bytes are sent as they are, and come back as `body.bytes`. */
  call: (method: string, route: string, body?: object) => Promise<ApiAnswer>;
};

/** Adds a member of staff, and signs them in by a link. */
export async function signIn(stack: Stack, role: StaffRole, email = uniqueEmail(role)): Promise<SignedIn> {
  const headers = { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` };
  await callApi(`${stack.coreUrl}/operator/staff`, { body: { email, role }, headers });
  const { url } = staffLinkAnswer.parse(
    (await callApi(`${stack.coreUrl}/operator/staff/link`, { body: { email }, headers })).body,
  );
  const origin = stack.consoleUrl;
  const signedIn = await callApi(`${origin}/api/sign-in/link`, {
    body: { token: new URL(url).hash.slice(1) },
    headers: { origin },
  });
  const [name, value] = z
    .tuple([z.string(), z.string()])
    .parse(signedIn.headers.get('set-cookie')?.split(';')[0]?.split('='));

  async function call(method: string, route: string, body?: object): Promise<ApiAnswer> {
    const response = await fetch(`${origin}/api${route}`, {
      method,
      headers: { origin, cookie: `${name}=${value}` },
      body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    const answer = isJson
      ? z.looseObject({}).parse(await response.json())
      : { bytes: Buffer.from(await response.arrayBuffer()) };
    return { status: response.status, headers: response.headers, body: answer };
  }
  return { email, cookie: { name, value }, call };
}
