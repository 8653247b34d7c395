import { expect, test } from 'vitest';
import { isUnset, UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { compile } from '../content/text/compile.ts';
import { readSamples } from './read-samples.ts';

const now = new Date('2027-01-01T00:00:00+07:00');
const { events, articles, translations } = await readSamples('Asia/Jakarta', now);

test('the sample news is already published, in four categories, each article with a cover of its own', () => {
  const all = articles.map(({ fields }) => fields);
  expect(all.length).toBeGreaterThanOrEqual(14);
  expect(new Set(all.map(({ category }) => category)).size).toBe(4);
  expect(new Set(all.flatMap(({ image_id }) => image_id ?? [])).size).toBe(all.length);
  expect(all.filter(({ publish_date }) => new Date(publish_date) > now)).toEqual([]);
});

test('each sample event is still ahead unless it has materials, and has an agenda, an audience and a cover of its own', () => {
  expect(new Set(events.flatMap(({ fields }) => fields.image_id ?? [])).size).toBe(events.length);
  for (const { fields, html } of events) {
    expect(Date.parse(fields.event_date) > now.getTime()).toBe(fields.materials.length === 0);
    expect(html).toMatch(/Agenda.*Who should attend/s);
  }
});

test('each optional field of an event is shown by some sample', () => {
  const used = events.flatMap(({ fields }) => Object.entries(fields).filter(([name, value]) => !isUnset(name, value)));
  expect(used.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(UNSET_OPTIONS)));
});

test('every sample appears as it is written', () => {
  const notes = [...events, ...articles, ...translations].flatMap(
    ({ source }) => compile({ ...source, origin: 'https://localhost' }).notes,
  );
  expect(notes).toEqual([]);
});

test('every sample event is translated, with the same figures', () => {
  const figuresIn = (html: string): string[] => html.match(/\d+/g) ?? [];
  const originals = new Map([...events, ...articles].map(({ fields, html }) => [fields.slug, html]));
  for (const { fields, html } of translations)
    expect(figuresIn(html), fields.slug).toEqual(figuresIn(originals.get(fields.slug) ?? ''));
  expect(translations.filter(({ kind }) => kind === 'events')).toHaveLength(events.length);
});
