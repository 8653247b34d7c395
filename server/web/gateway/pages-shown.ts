// Which events and articles a cached answer of core's shows. A page is known by its path in the API, as its copy is.
import { apiPaths } from '#shared/api-paths.ts';

type Item = { slug: string };
type PageOf = (slug: string) => string;
type Field = { name: string; pageOf: PageOf };

const KINDS: [key: RegExp, fields: Field[]][] = [
  [/^\/api\/(?:events\/|past-events\b)/, [{ name: 'data', pageOf: apiPaths.event }]],
  [/^\/api\/blog[/?]/, [{ name: 'data', pageOf: apiPaths.article }]],
  [
    /^\/api\/content-index$/,
    [
      { name: 'events', pageOf: apiPaths.event },
      { name: 'articles', pageOf: apiPaths.article },
    ],
  ],
];

/** A page that has left the site has left it in every language. */
export const pageAt = (key: string): string => key.replace(/\?language=\w+$/, '');

const isItem = (value: unknown): value is Item =>
  typeof value === 'object' && value !== null && 'slug' in value && typeof value.slug === 'string';

function listsIn(key: string, answer: unknown): (Field & { items: Item[] })[] {
  if (typeof answer !== 'object' || answer === null) return [];
  const fields = KINDS.find(([pattern]) => pattern.test(key))?.[1] ?? [];
  return fields.flatMap((field) => {
    const value: unknown = Reflect.get(answer, field.name);
    return Array.isArray(value) ? { ...field, items: value.filter(isItem) } : [];
  });
}

export function pagesListed(key: string, answer: unknown): string[] {
  return listsIn(key, answer).flatMap(({ items, pageOf }) => items.map(({ slug }) => pageOf(slug)));
}

/** Null if the answer is such a page; the same answer if it lists none. */
export function withoutPages(key: string, answer: unknown, isDown: (page: string) => boolean): unknown {
  if (isDown(pageAt(key))) return null;
  const shortened = listsIn(key, answer).flatMap(({ name, items, pageOf }) => {
    const left = items.filter(({ slug }) => !isDown(pageOf(slug)));
    return left.length < items.length ? [[name, left] as const] : [];
  });
  return shortened.length > 0 ? Object.assign({}, answer, Object.fromEntries(shortened)) : answer;
}
