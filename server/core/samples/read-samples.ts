import path from 'node:path';
import { packageRoot } from '#server/platform/package-root.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';
import { articleFile } from '../content/article-file.ts';
import { articleValues, eventValues } from '../publishing/drafts.ts';
import { eventFile } from '../content/event-file.ts';
import { formatRemark } from '../content/problem.ts';
import { readContent } from '../content/read-content.ts';
import type { EventValues } from '../events/save-event.ts';
import { masterOf, type Master } from '../media/render-image.ts';
import type { ArticleValues } from '../news/save-articles.ts';

/** The files are dated as if this were today. */
const WRITTEN_ON = '2027-01-01';

export type Samples = { events: EventValues[]; articles: ArticleValues[]; images: Master[] };

/** Moves every date by whole days, so that each keeps its time of day. */
export async function readSamples(timeZone: string, now: Date): Promise<Samples> {
  const folder = path.join(packageRoot(), 'server/core/samples/files');
  const [events, articles] = await Promise.all([
    readContent(eventFile, [path.join(folder, 'events')], { timeZone, now }),
    readContent(articleFile, [path.join(folder, 'news')], { timeZone, now }),
  ]);
  const problems = [...events.problems, ...articles.problems];
  if (problems.length > 0) throw new Error(`The sample files are faulty:\n${problems.map(formatRemark).join('\n')}`);

  const shift = Date.parse(formatInZone(now, timeZone, 'YYYY-MM-DD')) - Date.parse(WRITTEN_ON);
  function shifted(instant: string): Date {
    const wallClock = Date.parse(formatInZone(instant, timeZone, 'YYYY-MM-DD[T]HH:mm:ss[Z]'));
    return fromWallClock(new Date(wallClock + shift).toISOString().slice(0, 19), timeZone);
  }
  const images = [...events.images, ...articles.images].map(async (image) => masterOf(await image.read(), image));
  return {
    events: events.items.map((event) => ({ ...eventValues(event, shifted), sample: true })),
    articles: articles.items.map((article) => articleValues(article, shifted)),
    images: await Promise.all(images),
  };
}
