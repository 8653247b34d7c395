import type { ArticleFields } from '#shared/contracts/operator-content.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { COMMON_FIELDS, type ContentKind } from './content-kind.ts';
import { readCategory } from './field-values.ts';
import type { FieldRules } from './fields.ts';
import { readDate } from './read-date.ts';

const RULES = {
  ...COMMON_FIELDS,
  category: { kind: 'prose', example: 'Cloud Security', otherNames: ['categories', 'kategori'] },
  publish_date: { kind: 'token', example: '2027-03-10 09:00', otherNames: ['date', 'published', 'tanggal'] },
} satisfies FieldRules<string>;

export const articleFile: ContentKind<keyof typeof RULES, ArticleFields> = {
  rules: RULES,
  stray: { field: 'event_date', remedy: 'This is an event. Publish it with the events, not the news.' },
  read(fields, { html, ...common }, { timeZone, now }) {
    const category = fields.required('category', readCategory);
    const date = fields.required('publish_date', (text) => readDate(text, timeZone).instant);
    if (html === '') {
      fields.problems.push({
        field: 'body',
        message: 'The article has no text. Write it below the second line of ---.',
      });
    }
    if (date && date > now)
      fields.note('publish_date', `The article stays hidden until ${formatDate(date, timeZone)}.`);
    return category && date ? { ...common, category, publish_date: date.toISOString() } : undefined;
  },
};
