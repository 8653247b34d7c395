import { existsSync } from 'node:fs';
import { articleFile } from '#server/core/content/article-file.ts';
import { eventFile } from '#server/core/content/event-file.ts';
import { readSlug } from '#server/core/content/field-values.ts';
import { Fields, type FieldRules } from '#server/core/content/fields.ts';
import { contentFileAt, type ContentFile } from '#server/core/content/find-files.ts';
import { openFile } from '#server/core/content/open-file.ts';
import { formatRemark, reasonOf } from '#server/core/content/problem.ts';
import { readDate } from '#server/core/content/read-date.ts';
import { UserError } from '#server/platform/user-error.ts';
import {
  operatorArticleListAnswer,
  operatorEventListAnswer,
  operatorSiteAnswer,
} from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { INDEX_SLUG, likeness, SAME_DATE_ONLY, type Identity } from '#shared/rules/same-page.ts';
import { slugify } from '#shared/rules/slug.ts';
import type { OperatorClient } from '../operator-client.ts';

const KINDS: Record<PageKind, { rules: FieldRules<string>; date: string }> = {
  events: { rules: eventFile.rules, date: 'event_date' },
  news: { rules: articleFile.rules, date: 'publish_date' },
};

async function pagesOf(operator: OperatorClient, kind: PageKind): Promise<Map<string, Identity>> {
  const { data } = await operator.call(
    'GET',
    `/operator/${kind}`,
    kind === 'events' ? operatorEventListAnswer : operatorArticleListAnswer,
  );
  return new Map(
    data.map((page) => [
      page.slug,
      { title: page.title, date: 'event_date' in page ? page.event_date : page.publish_date },
    ]),
  );
}

/** The slug that publishing the file would use. */
async function slugOfFile(operator: OperatorClient, kind: PageKind, source: ContentFile): Promise<string> {
  const { file, name, namedBy } = source;
  const { rules, date } = KINDS[kind];
  const refuse = (remark: { message: string }): UserError =>
    new UserError(
      `${formatRemark({ ...remark, file })}\nSo its slug is not known, and nothing was done. Give the slug itself.`,
    );
  const { entries } = await openFile(source, rules).catch((error: unknown) => {
    throw refuse({ message: reasonOf(error) });
  });
  const fields = new Fields(rules, entries);
  if (fields.has('translates'))
    throw new UserError(
      `${file} is a translation, so nothing was done. Give the original’s slug, with --translation if you mean the translation.`,
    );
  const slug = fields.optional('slug', readSlug, name);
  if (slug === undefined) throw refuse(fields.problems.at(-1) ?? { message: 'It has no slug.' });
  if (fields.has('slug')) return slug;

  const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
  const pages = await pagesOf(operator, kind);
  const identity = {
    title: fields.optional('title', String) ?? '',
    date: fields.optional(date, (text) => readDate(text, time_zone).instant.toISOString()) ?? '',
  };
  const likenessTo = (page: Identity | undefined): number => (page ? likeness(identity, page) : 0);
  const own = pages.get(slug);
  if (namedBy === 'index_folder' && likenessTo(pages.get(INDEX_SLUG)) > Math.max(SAME_DATE_ONLY, likenessTo(own)))
    return INDEX_SLUG;
  if (!own || likenessTo(own) > 0) return slug;
  throw refuse({
    message: `"${slug}" is ${JSON.stringify(own.title)}, and this file has another title and another date.`,
  });
}

/** People also give the page's address, or the file that they published. */
export async function slugOf(operator: OperatorClient, kind: PageKind, given: string): Promise<string> {
  const file = contentFileAt(given);
  if (file && existsSync(given)) return slugOfFile(operator, kind, file);
  const lastPart =
    given
      .replace(/[?#].*/, '')
      .split(/[/\\]/)
      .findLast(Boolean) ?? '';
  // A script may take down the page of a file that it has just deleted.
  if (file?.namedBy === 'index_folder') {
    if ((await pagesOf(operator, kind)).has(slugify(file.name))) return slugify(file.name);
    throw new UserError(`There is no file ${given}, and no page is named after its folder. Give the slug itself.`);
  }
  const slug = slugify(lastPart.replace(/\.(?:md|markdown|html?|docx)$/i, ''));
  if (slug === '') throw new UserError(`"${given}" is not a slug. The "list" command shows them.`);
  return slug;
}
