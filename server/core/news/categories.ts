import { slugify } from '#shared/rules/slug.ts';
import type { Db } from '../db/schema.ts';

// As the end of a name, these are part of it: C#, C++, Security+.
const SIGNS = /(?<=[\p{L}\p{N}])[#+]+(?![\p{L}\p{N}])/gu;
const spelt = (name: string): string =>
  name.replace(SIGNS, (signs) => signs.replaceAll('#', ' sharp').replaceAll('+', ' plus'));

/** The same for names that differ only in capitals, accents and punctuation. */
function identityOf(name: string): string {
  const otherScripts = name.toLowerCase().match(/(?!\p{sc=Latin})\p{L}/gu) ?? [];
  return `${slugify(spelt(name))} ${otherScripts.join('')}`;
}

type Named = { slug: string; category: string };

/**
 * A category has one spelling and one address, so "cloud security" joins "Cloud Security". Articles that are being saved
 * have no say in the spelling, which lets a category be respelt by publishing all of its articles together.
 */
export async function withCategories<Article extends Named>(
  db: Db,
  articles: Article[],
): Promise<(Article & { category_slug: string })[]> {
  const saving = articles.map(({ slug }) => slug);
  const inUse = await db
    .selectFrom('articles')
    .select((eb) => ['category_slug', 'category', eb('slug', '=', eb.fn.any(eb.val(saving))).as('is_being_saved')])
    .distinct()
    .where('published', '=', true)
    .orderBy('category')
    .execute();
  const spellings = new Map<string, string>();
  const addresses = new Map<string, string>();
  const owners = new Map<string, string>();
  for (const { category, category_slug, is_being_saved } of inUse) {
    const identity = identityOf(category);
    if (!is_being_saved) spellings.set(identity, category);
    if (!owners.has(category_slug)) owners.set(category_slug, identity);
    if (owners.get(category_slug) === identity) addresses.set(identity, category_slug);
  }

  function newAddress(name: string, identity: string): string {
    const base = slugify(spelt(name));
    let address = base;
    for (let number = 2; owners.has(address); number++) address = `${base}-${number}`;
    owners.set(address, identity);
    addresses.set(identity, address);
    return address;
  }

  return articles.map((article) => {
    const identity = identityOf(article.category);
    const category = spellings.get(identity) ?? article.category;
    spellings.set(identity, category);
    return { ...article, category, category_slug: addresses.get(identity) ?? newAddress(category, identity) };
  });
}
