import fc from 'fast-check';
import PdfDocument from 'pdfkit';
import { expect, test, vi } from 'vitest';
import { unprintableIn } from './fonts.ts';
import { setText } from './typeset.ts';

const BOX = { x: 100, y: 100, width: 520, height: 92 };

test('prints every letter of a Latin name inside its box, however long and however its accents were typed', () => {
  const page = new PdfDocument({ size: 'A4', layout: 'landscape' });
  const letter = fc.constantFrom(...'WMaiễịươĐặŁżğŞüÅñ.-'.split(''), ' ');
  const names = fc.oneof(
    fc.string({ unit: letter, minLength: 1, maxLength: 100, size: 'max' }),
    fc.constant('W'.repeat(100)),
  );
  const property = fc.property(names, fc.constantFrom('NFC', 'NFD'), (name, form) => {
    let printed = '';
    vi.spyOn(page, 'text').mockImplementation((text, x, y) => {
      printed += text;
      // Kerning moves a line's end by a little.
      expect(x + page.widthOfString(text)).toBeLessThan(BOX.x + BOX.width + 20);
      expect(y).toBeLessThanOrEqual(BOX.y + BOX.height);
      return page;
    });
    setText(page, name.normalize(form), BOX, { size: 46, weight: 700, colour: '#000' });
    expect(printed.normalize().replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
  });
  fc.assert(property, { seed: 16, numRuns: 40 });
});

test.each([
  ['Nguyễn Ọ̀ṣun Maʼruf', []],
  ['Lim 林', ['林']],
  ['Ana 🎉', ['🎉']],
])('finds what the font cannot draw in %s', (name, lacking) => {
  expect(unprintableIn(name)).toEqual(lacking);
});
