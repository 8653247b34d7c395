import path from 'node:path';
import { packageRoot } from '#server/platform/package-root.ts';
import { formatInZone, fromWallClock } from '#shared/rules/dates.ts';
import type { ArticleFields, EventFields, TranslationFields } from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { articleFile } from '../content/article-file.ts';
import { eventFile } from '../content/event-file.ts';
import { formatRemark } from '../content/problem.ts';
import { readContent, type ContentItem } from '../content/read-content.ts';
import type { AskCore } from '../content/read-text.ts';
import { compile } from '../content/text/compile.ts';
import { describeText, fillIn } from '../content/text/fill-in.ts';
import { masterOf, type Master } from '../media/render-image.ts';
import type { Written } from '../publishing/revisions.ts';

/** The files are dated as if this were today. */
const WRITTEN_ON = '2027-01-01';
// They link by path alone.
const origin = 'https://localhost';

type Sample<Fields> = Written & { fields: Fields };
export type Samples = {
  events: Sample<EventFields>[];
  articles: Sample<ArticleFields>[];
  translations: (Sample<TranslationFields> & { kind: PageKind })[];
  images: Master[];
};

/** Moves every date by whole days, so that each keeps its time of day. */
export async function readSamples(timeZone: string, now: Date): Promise<Samples> {
  const folder = path.join(packageRoot(), 'server/core/samples/files');
  const askCore: AskCore = async (text) => describeText(compile({ ...text, origin }));
  const [events, articles] = await Promise.all([
    readContent(eventFile, [path.join(folder, 'events')], { timeZone, now, askCore }),
    readContent(articleFile, [path.join(folder, 'news')], { timeZone, now, askCore }),
  ]);
  const problems = [...events.problems, ...articles.problems];
  if (problems.length > 0) throw new Error(`The sample files are faulty:\n${problems.map(formatRemark).join('\n')}`);

  const shift = Date.parse(formatInZone(now, timeZone, 'YYYY-MM-DD')) - Date.parse(WRITTEN_ON);
  function shifted(instant: string): string {
    const wallClock = Date.parse(formatInZone(instant, timeZone, 'YYYY-MM-DD[T]HH:mm:ss[Z]'));
    return fromWallClock(new Date(wallClock + shift).toISOString().slice(0, 19), timeZone).toISOString();
  }
  function textOf({ how: { source } }: ContentItem<unknown>): Omit<Written, 'fields'> {
    return { source, html: fillIn(compile({ ...source, origin }), source.files).html, how: {} };
  }
  function translationOf(kind: PageKind, item: ContentItem<TranslationFields>): Samples['translations'][number] {
    return { ...textOf(item), kind, fields: { ...item.fields, slug: item.fields.translates, image_id: null } };
  }

  const images = [...events.files, ...articles.files].map(async ({ read, isVector, stored }) =>
    masterOf(await read(), { width: 0, height: 0, ...stored, isVector }),
  );
  return {
    events: events.items.map((item) => {
      const { event_date, end_date, registration_opens, registration_deadline } = item.fields;
      const times = {
        event_date: shifted(event_date),
        end_date: end_date && shifted(end_date),
        registration_opens: registration_opens && shifted(registration_opens),
        registration_deadline: shifted(registration_deadline),
      };
      return { ...textOf(item), fields: { ...item.fields, ...times } };
    }),
    articles: articles.items.map((item) => ({
      ...textOf(item),
      fields: { ...item.fields, publish_date: shifted(item.fields.publish_date) },
    })),
    translations: [
      ...events.translations.map((item) => translationOf('events', item)),
      ...articles.translations.map((item) => translationOf('news', item)),
    ],
    images: await Promise.all(images),
  };
}
