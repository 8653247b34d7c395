import { expect, test } from 'vitest';
import { notesOnBothTexts } from './secret-notes.ts';

const event = {
  approval: true,
  event_location: 'Hall A',
  map_url: 'https://maps.example/a',
  materials: [{ label: 'Slides', file_id: null, url: 'https://files.example/slides' }],
  description: '<p>About it.</p>',
};
const notesWith = (description: string) =>
  notesOnBothTexts({ ...event, translation: { description, venue: { label: 'Aula A' } } }).map(
    ({ message }) => message,
  );

test.each(['Hall A', 'Aula A', 'https://maps.example/a'])(
  'warns of a translation that gives the venue as %s',
  (venue) => {
    expect(notesWith(`<p>Di ${venue}.</p>`)).toEqual([
      expect.stringContaining('The translation’s text gives the venue'),
    ]);
  },
);

test('warns of a translation that links to a material, and of no other', () => {
  expect(notesWith('<a href="https://files.example/slides">Slide</a>')).toEqual([
    expect.stringContaining('The translation’s text links to "Slides"'),
  ]);
  expect(notesWith('<p>Tentang acara.</p>')).toEqual([]);
});
