import { describe, expect, test } from 'vitest';
import { MAIL_MESSAGES } from '#shared/catalogues.ts';
import { pathIn } from '#shared/language.ts';
import { messages as englishMessages } from '#shared/messages.ts';
import { linkMessages } from '#shared/messages/id/links.ts';
import { messages } from '#shared/messages/id/messages.ts';
import { linkMessages as englishLinkMessages } from '#shared/messages/links.ts';
import { copy as englishCopy } from '../en/copy.ts';
import { copy } from './copy.ts';

/** Every value by its path, such as `home.slides.0.title`. An icon counts as one value. */
function leaves(value: unknown, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null || path.endsWith('.icon')) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, path ? `${path}.${key}` : key));
}

const ADDRESS = /\.(href|url|link|image|id|name|unit|related\.\d)$/;
const TAG = /<[^>]+>/g;
const ENGLISH_WORD = /\b(the|and|of|to|you|your|is|are|with|for|that|this|we|our|not)\b/gi;

const found = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
const placeholders = (text: string) => [...new Set(found(text, /(?<=\{)\w+(?=\})/g))].toSorted();
const tags = (text: string) => found(text, TAG).join('');
const figures = (text: string, thousands: RegExp) => found(text.replace(thousands, ''), /\d+[+%]?/g).toSorted();

describe.each([
  ['the copy', englishCopy, copy],
  ['the messages', englishMessages, messages],
  ['the mail', MAIL_MESSAGES.en, MAIL_MESSAGES.id],
  ['the messages of links', englishLinkMessages, linkMessages],
])('%s in Indonesian', (_name, english, indonesian) => {
  const originals = new Map(leaves(english));
  const pairs = leaves(indonesian).map(([path, id]) => ({ path, en: originals.get(path), id }));
  const texts = pairs.flatMap(({ path, en, id }) =>
    typeof en === 'string' && typeof id === 'string' ? [{ path, en, id }] : [],
  );

  test('has the same fields, and lists of the same length', () => {
    expect(pairs.map(({ path }) => path).toSorted()).toEqual([...originals.keys()].toSorted());
    expect(texts.filter(({ en, id }) => en !== '' && id.trim() === '')).toEqual([]);
  });

  test('keeps addresses, icons and values', () => {
    const fixed = pairs.filter(
      ({ path, en }) => typeof en !== 'string' || (english === englishCopy && ADDRESS.test(path)),
    );
    expect(fixed.filter(({ en, id }) => en !== id)).toEqual([]);
  });

  test('keeps placeholders', () => {
    expect(texts.filter(({ en, id }) => placeholders(en).join() !== placeholders(id).join())).toEqual([]);
  });

  test('keeps HTML tags, whose links lead to the Indonesian pages', () => {
    const moved = (html: string) => html.replaceAll(/(?<=href=")[^"]+/g, (path) => pathIn('id', path));
    expect(texts.filter(({ en, id }) => moved(tags(en)) !== tags(id))).toEqual([]);
  });

  test('states the same figures, with a dot for thousands', () => {
    const differ = ({ en, id }: { en: string; id: string }) =>
      figures(en, /(?<=\d),(?=\d{3})/g).join() !== figures(id, /(?<=\d)\.(?=\d{3})/g).join();
    expect(texts.filter(differ)).toEqual([]);
  });

  test('leaves no sentence in English', () => {
    // A name may hold one such word, as "Cloud Detection and Response" does, or be long, as a report's title is.
    const untranslated = texts.filter(
      ({ path, en, id }) =>
        found(id.replaceAll(TAG, ''), ENGLISH_WORD).length > 1 ||
        (id === en && en.split(' ').length > 6 && !path.endsWith('.duplicateEmail')),
    );
    expect(untranslated).toEqual([]);
  });
});

test('descriptions fit a search result', () => {
  const descriptions = leaves(copy).filter(([path]) =>
    /(meta\.description|eventsPage\.description|\.desc)$/.test(path),
  );
  expect(descriptions.length).toBeGreaterThan(14);
  expect(descriptions.filter(([, text]) => String(text).length > 160)).toEqual([]);
});

test('the menu lists each solution under its own title, in a column that exists', () => {
  const { groups, navigation, pages } = copy.solutions;
  expect(navigation.map(({ title }) => title)).toEqual(Object.values(pages).map(({ title }) => title));
  expect(navigation.filter(({ group }) => !groups.includes(group))).toEqual([]);
});
