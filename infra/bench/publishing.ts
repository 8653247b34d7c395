import { setTimeout as sleep } from 'node:timers/promises';
import { writeArticleFile } from '#tests/harness/content.ts';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { median, ROUNDS, under, type Verdict } from './measure.ts';

const ARTICLE_BYTES = 1024 * 1024 - 1024;
const LONGEST_PUBLISH = 2000;
const LONGEST_DELAY = 100;
const PAUSE = 20;
// Long enough for web to fetch the article again.
const AFTERWARDS = 4000;

function section(number: number, round: number): string {
  const sentence = (index: number): string =>
    `Role ${(number * 7919 + index * 104_729 + round) % 99_991} can **assume** another through \`sts:AssumeRole\`, which [the guide](https://example.com/${number}/${index}) calls a *path*. `;
  return [
    `## Finding ${number}`,
    [1, 2, 3, 4].map(sentence).join(''),
    [5, 6, 7].map((index) => `- ${sentence(index)}`).join('\n'),
    `| Account | Risk |\n|---|---|\n| ${number} | high |\n| ${number + 1} | low |`,
    `\`\`\`\naws iam get-role --role-name <role-${number}>\n\`\`\``,
    [8, 9, 10].map(sentence).join(''),
    '',
  ].join('\n\n');
}

function longArticle(round: number): string {
  let text = '';
  for (let number = 1; text.length + section(number, round).length < ARTICLE_BYTES; number++)
    text += section(number, round);
  return text;
}

/** The slowest answer that any visitor gets while `work` runs. Each asks again soon after it is answered. */
async function slowestDuring(
  visitors: (() => Promise<{ status: number }>)[],
  work: () => Promise<unknown>,
): Promise<number> {
  const done = new AbortController();
  const visiting = visitors.map(async (visit) => {
    let slowest = 0;
    while (!done.signal.aborted) {
      const startedAt = performance.now();
      const { status } = await visit();
      if (status !== 200) throw new Error(`A visitor was answered ${status}`);
      slowest = Math.max(slowest, performance.now() - startedAt);
      await sleep(PAUSE);
    }
    return slowest;
  });
  const [, ...slowest] = await Promise.all([work().finally(() => done.abort()), ...visiting]);
  return Math.round(Math.max(...slowest));
}

async function open(url: string): Promise<Response> {
  const response = await fetch(url);
  await response.arrayBuffer();
  return response;
}

async function measure(stack: Stack): Promise<Verdict[]> {
  const event = await stack.publishEvent();
  const visitors = [
    () => open(`${stack.url}/events/${event.slug}`),
    () => open(`${stack.url}/news`),
    () => stack.register(event.id),
  ];
  await slowestDuring(visitors, () => sleep(AFTERWARDS));
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const usual = await slowestDuring(visitors, () => sleep(AFTERWARDS));
    const { file, slug } = writeArticleFile(stack.directory, { body: longArticle(round) });
    let took = 0;
    const slowest = await slowestDuring(visitors, async () => {
      const startedAt = performance.now();
      const { code, stderr } = await stack.cli(['news', 'publish', file]);
      took = Math.round(performance.now() - startedAt);
      if (code !== 0 || !(await open(`${stack.url}/news/${slug}`)).ok) throw new Error(`Publishing failed: ${stderr}`);
      await sleep(AFTERWARDS);
    });
    console.log(`${stack.mode}: published in ${took} ms; slowest answer ${slowest} ms, and ${usual} ms beforehand`);
    rounds.push({ took, delay: Math.max(0, slowest - usual) });
    await stack.cli(['news', 'unpublish', slug]);
    await sleep(AFTERWARDS);
  }
  return [
    under(`Publishing 1 MB (${stack.mode})`, median(rounds.map(({ took }) => took)), LONGEST_PUBLISH),
    under(`A visitor’s delay (${stack.mode})`, median(rounds.map(({ delay }) => delay)), LONGEST_DELAY),
  ];
}

export async function benchPublishing(): Promise<Verdict[]> {
  const verdicts = [];
  for (const mode of MODES) {
    const stack = await startStack({ mode });
    verdicts.push(...(await measure(stack).finally(stack.stop)));
  }
  return verdicts;
}
