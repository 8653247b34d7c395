import path from 'node:path';
import { expect, test } from 'vitest';
import { articleFile } from '../content/article-file.ts';
import { eventFile } from '../content/event-file.ts';
import { readContent } from '../content/read-content.ts';

const context = { timeZone: 'Asia/Jakarta', now: new Date('2027-01-01T00:00:00+07:00') };
const folder = (name: string) => [path.join(import.meta.dirname, 'files', name)];

test('the sample news is already published, in four categories, each article with a cover of its own', async () => {
  const { items, problems } = await readContent(articleFile, folder('news'), context);
  expect(problems).toEqual([]);
  expect(items.length).toBeGreaterThanOrEqual(14);
  expect(new Set(items.map(({ category }) => category)).size).toBe(4);
  expect(new Set(items.flatMap(({ image_id }) => image_id ?? [])).size).toBe(items.length);
  expect(items.filter(({ publish_date }) => new Date(publish_date) > context.now)).toEqual([]);
});

test('each sample event is still ahead, and has an agenda, an audience and a cover of its own', async () => {
  const { items, problems } = await readContent(eventFile, folder('events'), context);
  expect(problems).toEqual([]);
  expect(new Set(items.flatMap(({ image_id }) => image_id ?? [])).size).toBe(6);
  for (const { event_date, description } of items) {
    expect(Date.parse(event_date)).toBeGreaterThan(context.now.getTime());
    expect(description).toMatch(/Agenda.*Who should attend/s);
  }
});
