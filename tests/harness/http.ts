const PROBE_TIMEOUT = 5000;

export type ApiRequest = { method?: string; body?: unknown; headers?: Record<string, string> };
export type ApiAnswer = { status: number; headers: Headers; body: Record<string, unknown> };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The JSON object in this text, if it holds one. */
export function parseJsonObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A request with a body is a JSON POST. An answer that is not JSON comes back as `{ text }`. */
export async function callApi(url: string, { method, body, headers }: ApiRequest = {}): Promise<ApiAnswer> {
  const response = await fetch(url, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(body === undefined ? {} : { 'content-type': 'application/json' }), ...headers },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: parseJsonObject(text) ?? { text } };
}

/** Whether this address answers a GET with success. */
export async function answers(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PROBE_TIMEOUT) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}
