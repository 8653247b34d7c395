import type { Category } from '#shared/contracts/answers.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '#shared/language.ts';

export type CatalogueEntry = {
  id: number;
  time: number;
  category: string;
  category_slug: string;
  language?: Language;
  translated_category?: string | null;
};

const categoryIn = (language: Language, entry: CatalogueEntry): string | undefined =>
  (entry.language ?? DEFAULT_LANGUAGE) === language ? entry.category : (entry.translated_category ?? undefined);

export type Selection = { page: number; limit: number; categorySlug?: string; exceptId?: number };

const newestFirst = (a: CatalogueEntry, b: CatalogueEntry): number => b.time - a.time || b.id - a.id;

function firstDue(entries: CatalogueEntry[], now: number): number {
  let low = 0;
  let high = entries.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle]?.time ?? 0) > now) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The order of the published articles, future ones included. In SQL, a count, a deep page and the list of categories
 * each read every row; here they cost the same however many articles there are.
 */
export class Catalogue {
  readonly #all: CatalogueEntry[];
  readonly #byId = new Map<number, CatalogueEntry>();
  readonly #byCategory = new Map<string, CatalogueEntry[]>();
  /** What the newest article that has words for it calls each category. */
  readonly #names = { en: new Map<string, string>(), id: new Map<string, string>() };

  constructor(entries: CatalogueEntry[]) {
    this.#all = entries.toSorted(newestFirst);
    for (const entry of this.#all) {
      const siblings = this.#byCategory.get(entry.category_slug) ?? [];
      siblings.push(entry);
      this.#byCategory.set(entry.category_slug, siblings);
      this.#byId.set(entry.id, entry);
      for (const language of LANGUAGES) {
        const name = categoryIn(language, entry);
        if (name && !this.#names[language].has(entry.category_slug))
          this.#names[language].set(entry.category_slug, name);
      }
    }
  }

  categoryOf(id: number): string | undefined {
    return this.#byId.get(id)?.category_slug;
  }

  /** Those that have an article to show. */
  categories(now: number, language = DEFAULT_LANGUAGE): Category[] {
    return [...this.#byCategory.values()]
      .flatMap((entries) => entries[firstDue(entries, now)] ?? [])
      .map((entry) => ({
        title: categoryIn(language, entry) ?? this.#names[language].get(entry.category_slug) ?? entry.category,
        slug: entry.category_slug,
      }))
      .toSorted((a, b) => a.title.localeCompare(b.title, 'en'));
  }

  /** An empty list still has its first page. */
  select({ page, limit, categorySlug, exceptId }: Selection, now: number): { ids: number[]; totalPages: number } {
    const entries = categorySlug === undefined ? this.#all : (this.#byCategory.get(categorySlug) ?? []);
    const first = firstDue(entries, now);
    const candidate = exceptId === undefined ? undefined : this.#byId.get(exceptId);
    const inList =
      candidate && candidate.time <= now && (categorySlug ?? candidate.category_slug) === candidate.category_slug;
    const left = inList ? candidate : undefined;

    const start = first + (page - 1) * limit;
    const window = entries.slice(start, start + limit + 1);
    const leftOnEarlierPage = left && window[0] && newestFirst(left, window[0]) < 0;
    const shown = leftOnEarlierPage ? window.slice(1) : window.filter((entry) => entry !== left);
    const total = entries.length - first - (left ? 1 : 0);
    return { ids: shown.slice(0, limit).map((entry) => entry.id), totalPages: Math.max(1, Math.ceil(total / limit)) };
  }
}
