import * as z from 'zod';
import { takenDownAnswer } from '#shared/contracts/taken-down.ts';
import { KEY_PREFIX, type RedisLink } from '../redis-link.ts';
import { CLOCK_TOLERANCE } from './freshness.ts';
import { jsonFields } from './loose-values.ts';

export const MAX_MISSING = 500;

const LIST = `${KEY_PREFIX}taken-down`;
const MISSING = `${KEY_PREFIX}missing-pages`;
/** Longer than any copy that it may have to overrule. */
const KEPT_FOR = 2 * 24 * 60 * 60 * 1000;

const takeDownList = takenDownAnswer.extend({ etag: z.string(), asOf: z.number() });
export type TakeDownList = z.output<typeof takeDownList>;

type Knowledge = {
  list: TakeDownList | undefined;
  /** When core said of each page that it has none such. */
  missing: Map<string, number>;
};

/** Outside the copies' budget, since it must not be what makes room for them. */
export type SharedTakeDowns = {
  /** Writes what Redis lacks, and gives what it has; its list only if that is newer. Undefined when Redis is away. */
  exchange: (ours: Knowledge) => Promise<Knowledge | undefined>;
};

export function createSharedTakeDowns(redis: RedisLink, now: () => number): SharedTakeDowns {
  const isPast = (time: number): boolean => time <= now() + CLOCK_TOLERANCE;

  async function exchangeLists(ours: TakeDownList | undefined, theirsAsOf: number): Promise<TakeDownList | undefined> {
    if (theirsAsOf === (ours?.asOf ?? 0)) return undefined;
    if (theirsAsOf > (ours?.asOf ?? 0) && isPast(theirsAsOf)) {
      const json = await redis.attempt((client) => client.hGet(LIST, 'json'));
      if (json === undefined) return undefined;
      const theirs = takeDownList.safeParse(jsonFields(Buffer.from(json ?? ''))).data;
      if (theirs) return theirs;
    }
    if (!ours) return undefined;
    const fields = { asOf: ours.asOf, json: JSON.stringify(ours) };
    await redis.attempt((client) => client.multi().hSet(LIST, fields).pExpire(LIST, KEPT_FOR).exec());
    return undefined;
  }

  async function addMissing(ours: Knowledge['missing'], theirs: Knowledge['missing']): Promise<void> {
    const news = [...ours].flatMap(([value, score]) => (score > (theirs.get(value) ?? 0) ? { value, score } : []));
    if (news.length === 0) return;
    await redis.attempt((client) =>
      client
        .multi()
        .zAdd(MISSING, news)
        .zRemRangeByRank(MISSING, 0, -MAX_MISSING - 1)
        .pExpire(MISSING, KEPT_FOR)
        .exec(),
    );
  }

  return {
    async exchange(ours) {
      const stored = await redis.attempt((client) =>
        Promise.all([client.hGet(LIST, 'asOf'), client.zRangeWithScores(MISSING, 0, -1)]),
      );
      if (!stored) return undefined;
      const [asOf, pages] = stored;
      const missing = new Map(pages.filter(({ score }) => isPast(score)).map(({ value, score }) => [value, score]));
      const [list] = await Promise.all([exchangeLists(ours.list, Number(asOf)), addMissing(ours.missing, missing)]);
      return { list, missing };
    },
  };
}
