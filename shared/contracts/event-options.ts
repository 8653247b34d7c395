// An event's optional fields, as publishing takes them.
import * as z from 'zod';
import { domainIn, OPTION_LIMITS as LIMITS, QUESTION_KEY, RESERVED_KEY } from '#shared/rules/event-options.ts';
import { givenInstant, imageId, line, orNull, webAddress } from './content-values.ts';
import { questionType } from './questions.ts';
import { fileId } from './source.ts';

const name = line(LIMITS.name);
const url = webAddress(LIMITS.url);

const listOf = <Item extends z.ZodType>(item: Item, most: number): z.ZodArray<Item> =>
  z.array(item).max(most, `must have at most ${most} entries`);

const repeatsIn = (values: string[]): number[] => {
  const seen = new Set<string>();
  return values.flatMap((value, index) => (seen.size === seen.add(value).size ? index : []));
};

const FEWEST_OPTIONS = { choice: 2, choices: 1 };

const question = z
  .strictObject({
    key: z
      .string()
      .max(LIMITS.key, `must be at most ${LIMITS.key} characters`)
      .regex(QUESTION_KEY, 'must be small letters, digits and underscores, and begin with a letter')
      .refine((key) => key !== RESERVED_KEY, 'must be another word, since this one is reserved'),
    label: line(LIMITS.question).describe('For a consent, the words that are agreed to'),
    type: questionType,
    options: listOf(name, LIMITS.options).optional().describe('For choice and choices'),
    required: z.boolean().default(false),
  })
  .superRefine(({ type, options = [] }, context) => {
    const refuse = (message: string, ...at: number[]): void =>
      context.addIssue({ code: 'custom', path: ['options', ...at], message });
    if (type === 'text' || type === 'consent') {
      if (options.length > 0) refuse('must be left out, unless the type is choice or choices');
    } else if (options.length < FEWEST_OPTIONS[type]) {
      refuse(`must offer at least ${type === 'choice' ? 'two answers' : 'one answer'} to choose from`);
    }
    for (const index of repeatsIn(options.map((option) => option.toLowerCase())))
      refuse(`must name each answer once, and “${options[index]}” is there twice`, index);
  })
  .overwrite(({ options, ...rest }) => (options?.length ? { ...rest, options } : rest));

const material = z
  .strictObject({ label: name, file_id: orNull(fileId).describe('A PDF'), url: orNull(url) })
  .refine((each) => (each.file_id === null) !== (each.url === null), {
    path: ['url'],
    error: 'must be given, or else a file, and not both',
  });

const domain = z
  .string()
  .refine((text) => domainIn(text) !== undefined, {
    error: ({ input }) => `must hold only domains such as rival.example, and “${String(input).slice(0, 60)}” is none`,
  })
  .overwrite((text) => domainIn(text) ?? text);

const HOLD = `must be from 1 second to ${LIMITS.holdDays} days`;
const HOURS = `must be more than 0 and at most ${LIMITS.certificateHours}`;

export const eventOptionsSchema = z.strictObject({
  registration_opens: givenInstant.nullable().describe('Nobody can register before it'),
  hold: z
    .int(HOLD)
    .min(1, HOLD)
    .max(LIMITS.holdDays * 86_400, HOLD)
    .nullable()
    .describe('In seconds, in place of CONFIRMATION_TTL'),
  visibility: z.enum(['listed', 'unlisted']),
  approval: z.boolean(),
  blocked_domains: listOf(domain, LIMITS.domains)
    .overwrite((domains) => [...new Set(domains)])
    .describe('With their subdomains'),
  business_email_only: z.boolean(),
  map_url: url.nullable(),
  speakers: listOf(z.strictObject({ name, role: orNull(name), photo_id: orNull(imageId) }), LIMITS.speakers),
  partners: listOf(z.strictObject({ name, logo_id: orNull(imageId), url: orNull(url) }), LIMITS.partners),
  questions: listOf(question, LIMITS.questions).superRefine((questions, context) => {
    for (const index of repeatsIn(questions.map(({ key }) => key))) {
      const message = `must be this question’s own, and an earlier one is “${questions[index]?.key}” too`;
      context.addIssue({ code: 'custom', path: [index, 'key'], message });
    }
  }),
  materials: listOf(material, LIMITS.materials).describe('Mailed to the guests once the event is over'),
  certificate_hours: z.number().positive(HOURS).max(LIMITS.certificateHours, HOURS).nullable(),
});
export type EventOptionFields = z.output<typeof eventOptionsSchema>;
