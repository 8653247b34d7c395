import { setTimeout as sleep } from 'node:timers/promises';
import { callApi } from '#tests/harness/http.ts';
import type { PublishedEvent, Stack } from '#tests/harness/stack.ts';
import { registrationBody, uniqueEmail } from '#tests/harness/visitors.ts';

const VISITORS_AT_ONCE = 8;
const MAX_TRIES = 300;
const RETRY_PAUSE = 200;

/** Visitors behind a load balancer: each tries the next web process, with the same key, until it has a definite answer. */
export class Crowd {
  readonly seated: string[] = [];
  readonly leads: string[] = [];
  refused = 0;
  /** Pages and posts that got no answer, or a 5xx. */
  failures = 0;
  readonly #stack: Stack;
  readonly #event: PublishedEvent;
  #turn = 0;

  constructor(stack: Stack, event: PublishedEvent) {
    this.#stack = stack;
    this.#event = event;
  }

  async #call(
    path: string,
    body?: object,
    headers?: Record<string, string>,
  ): Promise<Record<string, unknown> | undefined> {
    const web = this.#stack.webs[this.#turn++ % this.#stack.webs.length];
    const from = { 'x-forwarded-for': `192.0.2.${this.#turn % 250}` };
    const answer = await callApi(`${web?.url}${path}`, { body, headers: { ...from, ...headers } }).catch(
      () => undefined,
    );
    if (answer && answer.status < 500) return answer.body;
    this.failures += 1;
    return undefined;
  }

  async #post(path: string, body: object): Promise<Record<string, unknown>> {
    const headers = { 'idempotency-key': crypto.randomUUID() };
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      const answer = await this.#call(path, body, headers);
      if (answer) return answer;
      await sleep(RETRY_PAUSE);
    }
    throw new Error(`${path} never answered`);
  }

  async #visit(leavesLead: boolean): Promise<void> {
    const email = uniqueEmail();
    await this.#call(`/events/${this.#event.slug}`);
    const answer = await this.#post(
      `/api/events/${this.#event.id}/register`,
      registrationBody({ business_email: email }),
    );
    if (answer.status) this.seated.push(email);
    else if (answer.code === 'full') this.refused += 1;
    else throw new Error(`A visitor was told: ${JSON.stringify(answer)}`);
    if (!leavesLead) return;
    const lead = { full_name: 'Sukarno', phone: '081234567890', email, company: 'PT Mitra', job_title: 'CTO' };
    if ((await this.#post('/api/partner', { ...lead, message: this.#event.slug, consent: 1 })).status)
      this.leads.push(email);
  }

  /** Resolves when all of them have their answer. Every fifth also applies as a partner. */
  async arrive(visitors: number): Promise<void> {
    let arrived = 0;
    const lane = async (): Promise<void> => {
      while (arrived < visitors) await this.#visit(arrived++ % 5 === 0);
    };
    await Promise.all(Array.from({ length: VISITORS_AT_ONCE }, lane));
  }
}
