import * as z from 'zod';
import type { Article, Category, PublicEvent } from '#shared/contracts/answers.ts';
import { questionSchema } from '#shared/contracts/questions.ts';
import { LANGUAGES } from '#shared/language.ts';
import { countOrNull, flag, id, text, textOrNull, toInstant } from './loose-values.ts';
import { ownPath, webLink } from './safe-links.ts';

/** Each reads one item as any core may send it and keeps only the public fields. safe-answers.ts has cleaned its HTML. */
export type Normalizers = {
  event: z.ZodType<PublicEvent>;
  article: z.ZodType<Article>;
  category: z.ZodType<Category>;
};

/** An optional field that cannot be read is left out, and its event stands. */
const offered = <T>(schema: z.ZodType<T>): z.ZodCatch<z.ZodOptional<z.ZodType<T>>> =>
  schema.optional().catch(undefined);
const yes = offered(flag.pipe(z.literal(true)));
const listOf = <T>(item: z.ZodType<T>): ReturnType<typeof offered<T[]>> => offered(z.array(item).min(1));
const checked = (check: (given: unknown) => string | undefined): z.ZodType<string | null> =>
  z
    .unknown()
    .optional()
    .transform((given) => check(given) ?? null);

const language = offered(z.enum(LANGUAGES));

const eventOptions = {
  visibility: offered(z.literal('unlisted')),
  approval: yes,
  business_email_only: yes,
  hybrid: yes,
  map_url: offered(z.string().transform(webLink)),
  // These pictures are the site's own: they must not make a page load anything from outside.
  speakers: listOf(z.object({ name: text, role: textOrNull, photo: checked(ownPath) })),
  partners: listOf(z.object({ name: text, logo: checked(ownPath), url: checked(webLink) })),
  questions: listOf(questionSchema),
  has_materials: yes,
  certificate_hours: offered(z.number().positive()),
  language,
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
      registration_opens: offered(instant),
      ...eventOptions,
    })
    .transform((given): PublicEvent => ({
      ...given,
      // Some servers keep an online event's private link here.
      event_location: given.event_type === 'online' || given.approval ? null : given.event_location,
      ...(given.approval && { map_url: undefined }),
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
    language,
    image_width: pixels,
    image_height: pixels,
  });

  return { event, article, category: z.object({ title: text, slug: text }) };
}
