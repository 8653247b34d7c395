// The words of an event's lists, as a translation gives them.
import * as z from 'zod';
import { LANGUAGES } from '#shared/language.ts';
import { OPTION_LIMITS as LIMITS } from '#shared/rules/event-options.ts';
import { line, orNull } from './content-values.ts';

export const language = z.enum(LANGUAGES, 'must be en or id');

const name = line(LIMITS.name);
const options = z.array(name).max(LIMITS.options).optional();

export const translatedLists = {
  questions: z
    .array(
      z.strictObject({
        key: line(LIMITS.key),
        label: line(LIMITS.question),
        options: options.describe('In the original’s words. Left out, all of them in their order.'),
        option_labels: options.describe('How each of those reads'),
      }),
    )
    .max(LIMITS.questions),
  speakers: z
    .array(
      z.strictObject({
        name: name.describe('As in the original'),
        role: orNull(name),
        shown_as: orNull(name).describe('For a name that is itself words, such as a post'),
      }),
    )
    .max(LIMITS.speakers),
  materials: z
    .array(
      z.strictObject({
        original: orNull(name).describe('Its label in the original. Left out, the one in the same place.'),
        label: name,
      }),
    )
    .max(LIMITS.materials),
};

export const listedTranslation = z.object({
  language,
  outdated: z.boolean().describe('The original’s words have changed since'),
});
export type ListedTranslation = z.output<typeof listedTranslation>;

export const translationsOf = <Item extends z.ZodType<{ translates: string }>>(
  item: Item,
): z.ZodDefault<z.ZodArray<Item>> =>
  z
    .array(item)
    .refine(
      (all) => new Set(all.map(({ translates }) => translates)).size === all.length,
      'must not hold one slug twice',
    )
    .default([]);
