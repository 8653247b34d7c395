import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES, languageOf, pathIn, splitLanguage } from './language.ts';

test.each([
  ['id', 'id'],
  [' ID ', 'id'],
  ['id-ID', 'id'],
  ['id_ID', 'id'],
  ['en', 'en'],
  ['idea', 'en'],
  [['id'], 'en'],
  [undefined, 'en'],
])('the language %j is %s', (language, expected) => {
  expect(languageOf({ language })).toBe(expected);
});

test.each([
  ['/', '/id'],
  ['/#demo-form', '/id#demo-form'],
  ['/?product=Orca', '/id?product=Orca'],
  ['/news?page=2', '/id/news?page=2'],
  ['/api/events/active', '/api/events/active?language=id'],
  ['/api/news?page=2', '/api/news?page=2&language=id'],
  ['/media/slides.pdf', '/media/slides.pdf'],
  ['//example.com/', '//example.com/'],
  ['https://example.com/', 'https://example.com/'],
  ['#top', '#top'],
])('%s is %s in Indonesian, and stays as it is in English', (path, indonesian) => {
  expect([pathIn('en', path), pathIn('id', path)]).toEqual([path, indonesian]);
});

test('the address of a page gives back its language and its plain path', () => {
  const section = fc.constantFrom('/events', '/news', '/identity', '/id-cards');
  const path = fc.oneof(
    fc.constant('/'),
    fc
      .tuple(section, fc.array(fc.constantFrom('/id', '/en', '/a', '/api')))
      .map(([first, rest]) => first + rest.join('')),
  );
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGES), path, (language, plain) => {
      expect(splitLanguage(pathIn(language, plain))).toEqual({ language, path: plain });
    }),
    { seed: 62 },
  );
});
