import * as z from 'zod';
import type { Article, Category, PublicEvent } from '#shared/contracts/answers.ts';
import { countOrNull, flag, id, text, textOrNull, toInstant } from './loose-values.ts';

/** Each reads one item as any core may send it and keeps only the public fields. safe-answers.ts has cleaned its HTML. */
export type Normalizers = {
  event: z.ZodType<PublicEvent>;
  article: z.ZodType<Article>;
  category: z.ZodType<Category>;
};

export function createNormalizers(coreUrl: string, timeZone: string): Normalizers {
  const html = textOrNull.transform((given) => given ?? '');
  const pixels = z.int().positive().optional().catch(undefined);
  const instant = z
    .string()
    .transform((given) => toInstant(given, timeZone))
    .pipe(z.string('not a date and time'));
  const instantOrNull = textOrNull.pipe(instant.nullable());

  const image = textOrNull.transform((given) => {
    if (given === null || given.startsWith('/media/')) return given;
    const url = URL.canParse(given, coreUrl) ? new URL(given, coreUrl) : undefined;
    return url && /^https?:$/.test(url.protocol) ? url.href : null;
  });

  const event = z
    .object({
      id,
      slug: text,
      title: text,
      image,
      description: html,
      event_type: textOrNull.transform((type) => (type?.toLowerCase() === 'online' ? 'online' : 'offline')),
      event_date: instant,
      event_location: textOrNull,
      registration_deadline: instantOrNull,
      max_participants: countOrNull,
      available_slots: countOrNull,
      end_date: instantOrNull,
      waitlist: flag,
      cancelled: flag,
      self_service: flag,
      image_width: pixels,
      image_height: pixels,
    })
    .transform((given): PublicEvent => ({
      ...given,
      // Some servers keep an online event's private link here.
      event_location: given.event_type === 'online' ? null : given.event_location,
      registration_deadline: given.registration_deadline ?? given.event_date,
      available_slots:
        given.max_participants === null ? null : Math.max(0, given.available_slots ?? given.max_participants),
      waitlist: given.waitlist && given.self_service,
    }));

  const article = z.object({
    id,
    slug: text,
    title: text,
    image,
    content: html,
    category: textOrNull.transform((name) => name ?? ''),
    category_slug: textOrNull.transform((slug) => slug ?? ''),
    publish_date: instant,
    image_width: pixels,
    image_height: pixels,
  });

  return { event, article, category: z.object({ title: text, slug: text }) };
}
