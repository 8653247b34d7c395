import { expect, test } from 'vitest';
import { attachmentPath, isAttachmentName } from './media.ts';

test.each([
  ['slides.pdf', 'slides'],
  ['../Decks/Café Day (final) v1.2.PDF', 'cafe-day-final-v1-2'],
  ['C:\\Decks\\Q&A "notes".pdf', 'q-a-notes'],
  ['报告.pdf', 'document'],
  ['', 'document'],
  [`${'a'.repeat(79)} b.pdf`, 'a'.repeat(79)],
])('the attachment %j is served under a name that is safe', (file, name) => {
  expect(attachmentPath('id', file)).toBe(`/media/id/${name}.pdf`);
  expect(isAttachmentName(name)).toBe(true);
});
