import { rm } from 'node:fs/promises';
import * as z from 'zod';
import { ensureBuilt } from '#infra/scripts/ensure-built.ts';
import { BUILT_COMMAND, type CliOptions, runCommand } from './cli.ts';
import {
  eventFields,
  plainEvent,
  writeArticleFile,
  writeEventFile,
  type ContentFields,
  type ContentFile,
} from './content.ts';
import { type ApiAnswer, type ApiRequest, callApi } from './http.ts';
import type { Mailbox } from './mailbox.ts';
import type { Postgres, Query } from './postgres.ts';
import { type Environment, type Finished, temporaryDirectory } from './processes.ts';
import type { ProductProcess } from './product-process.ts';
import type { Redis } from './redis.ts';
import type { Smtp } from './smtp.ts';
import { type Layout, LAYOUTS, type StackOptions } from './stack-layout.ts';
import { registrationBody } from './visitors.ts';

export { AS_DEPLOYED } from './stack-layout.ts';
export type { StackOptions };

/** For suites that must pass on both. */
export const MODES = ['embedded', 'real'] as const;

export type PublishedEvent = ContentFile & { id: number };

const publishedEventAnswer = z.object({ data: z.object({ id: z.coerce.number() }) });

/** A running copy of the built product. Asking for a part that this stack lacks throws. */
export class Stack {
  readonly mode: StackOptions['mode'];
  readonly directory: string;
  readonly env: Environment;
  readonly coreUrl: string;
  readonly webs: ProductProcess[];
  readonly cores: ProductProcess[];
  readonly workers: ProductProcess[];
  readonly stop: () => Promise<void>;
  readonly #layout: Layout;
  readonly #options: StackOptions;

  constructor(options: StackOptions, layout: Layout, directory: string, stop: () => Promise<void>) {
    this.mode = options.mode;
    this.directory = directory;
    this.env = layout.env;
    this.coreUrl = layout.coreUrl;
    this.webs = layout.webs;
    this.cores = layout.cores;
    this.workers = layout.workers;
    this.stop = stop;
    this.#layout = layout;
    this.#options = options;
  }

  #part<Part>(name: string, part: Part | undefined): Part {
    if (!part) throw new Error(`This ${this.mode} stack has no ${name}`);
    return part;
  }

  get processes(): ProductProcess[] {
    return [
      ...new Set([
        ...this.cores,
        ...this.workers,
        ...this.webs,
        ...(this.#layout.console ? [this.#layout.console] : []),
      ]),
    ];
  }
  get web(): ProductProcess {
    return this.#part('web process', this.webs[0]);
  }
  get core(): ProductProcess {
    return this.#part('core process', this.cores[0]);
  }
  get worker(): ProductProcess {
    return this.#part('worker process', this.workers[0]);
  }
  get url(): string {
    return this.web.url;
  }
  get consoleUrl(): string {
    return this.#part('console', this.env.CONSOLE_URL);
  }
  get mailbox(): Mailbox {
    return this.#part('mailbox', this.#layout.mailbox);
  }
  get redis(): Redis {
    return this.#part('Redis', this.#layout.redis);
  }
  get smtp(): Smtp {
    return this.#part('SMTP server', this.#layout.smtp);
  }
  get postgres(): Postgres {
    return this.#part('cluster of its own (see ownPostgres)', this.#layout.postgres);
  }
  get query(): Query {
    return this.#part('database that another process can query', this.#layout.database).query;
  }

  output(): string {
    return this.processes.map((each) => each.output()).join('');
  }

  cli(args: string[], { env, cwd = this.directory, input }: CliOptions = {}): Promise<Finished> {
    return runCommand(this.#options.command ?? BUILT_COMMAND, args, { env: { ...this.env, ...env }, cwd, input });
  }

  api(path: string, request?: ApiRequest): Promise<ApiAnswer> {
    return callApi(this.url + path, request);
  }

  coreApi(path: string, request: ApiRequest = {}): Promise<ApiAnswer> {
    const headers = { authorization: `Bearer ${this.env.CORE_API_TOKEN}`, ...request.headers };
    return callApi(this.coreUrl + path, { ...request, headers });
  }

  async #publish(kind: 'events' | 'news', content: ContentFile): Promise<ContentFile> {
    const { code, stdout, stderr } = await this.cli([kind, 'publish', content.file]);
    if (code !== 0) throw new Error(`Publishing ${content.slug} failed:\n${stdout}${stderr}`);
    return content;
  }

  async publishEvent(fields?: ContentFields): Promise<PublishedEvent> {
    const complete = eventFields(fields);
    const event = writeEventFile(this.directory, complete);
    const plain = this.#options.command ? undefined : plainEvent(complete, event);
    // Starting the command costs more than most tests' own work. What core refuses, the command explains.
    const headers = { authorization: `Bearer ${this.env.OPERATOR_TOKEN}` };
    const sent = plain && (await callApi(`${this.coreUrl}/operator/events`, { body: { events: [plain] }, headers }));
    if (sent?.status !== 200) await this.#publish('events', event);
    // Asked of core, so that web's caches have not seen the event yet.
    const { body } = await this.coreApi(`/api/events/${event.slug}`);
    return { ...event, id: publishedEventAnswer.parse(body).data.id };
  }

  publishArticle(fields?: ContentFields): Promise<ContentFile> {
    return this.#publish('news', writeArticleFile(this.directory, fields));
  }

  /** Registers a new visitor through web, or through core when there is no web. */
  async register(
    eventId: number | string,
    changes?: Record<string, unknown>,
    { headers }: ApiRequest = {},
  ): Promise<ApiAnswer & { email: string }> {
    const path = `/api/events/${eventId}/register`;
    const request = { body: registrationBody(changes), headers };
    const answer = await (this.webs.length > 0 ? this.api(path, request) : this.coreApi(path, request));
    return { ...answer, email: String(request.body.business_email) };
  }
}

/** Builds the product if it is stale, then starts it as child processes and waits until each is up. */
export async function startStack(options: StackOptions): Promise<Stack> {
  if (!options.command)
    await ensureBuilt(options.mode === 'real' && options.webs === 0 && !options.console ? ['cli'] : undefined);
  const directory = temporaryDirectory();
  const stopSteps: (() => Promise<unknown>)[] = [() => rm(directory, { recursive: true, force: true })];
  const onStop = (step: () => Promise<unknown>): void => void stopSteps.unshift(step);

  async function stop(): Promise<void> {
    for (const step of stopSteps.splice(0)) await step();
  }

  try {
    const stack = new Stack(options, await LAYOUTS[options.mode](options, { directory, onStop }), directory, stop);
    onStop(() => Promise.all(stack.processes.map((each) => each.kill())));
    await Promise.all(stack.processes.map((each) => each.start()));
    return stack;
  } catch (error) {
    await stop();
    throw error;
  }
}
