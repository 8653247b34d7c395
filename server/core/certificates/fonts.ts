// The site's typeface, and what it can draw. It comes in subsets, so each letter is set in one that has it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font } from 'fontkit';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese'] as const;
export type Subset = (typeof SUBSETS)[number];
export type Weight = 400 | 700;
export type Letter = { text: string; subset: Subset };

const PLAIN = /^[ -~]*$/;
/** Marks that keyboards give, and that the typeface has under another code. */
const LOOK_ALIKES: Record<string, string> = {
  '\u02bb': '‘',
  '\u02bf': '‘',
  '\u02bc': '’',
  '\u02be': '’',
  '\u02b9': '′',
  '\u2010': '-',
  '\u2011': '-',
  '\u2012': '–',
};

const require = createRequire(import.meta.url);
const fonts = new Map<string, Font>();

/** Read when first needed, since most processes never draw. */
export function fontOf(subset: Subset, weight: Weight): Font {
  const file = `@fontsource/plus-jakarta-sans/files/plus-jakarta-sans-${subset}-${weight}-normal.woff`;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fontkit's own signature, for a file of one font
  const { create } = require('fontkit') as { create: (bytes: Buffer) => Font };
  const font = fonts.get(file) ?? create(readFileSync(require.resolve(file)));
  fonts.set(file, font);
  return font;
}

function letterOf(given: string): Letter | undefined {
  if (PLAIN.test(given)) return { text: given, subset: 'latin' };
  for (const text of [LOOK_ALIKES[given] ?? given, given.normalize('NFD'), given.normalize('NFKC')]) {
    const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
    const subset = SUBSETS.find((each) => codes.every((code) => fontOf(each, 700).hasGlyphForCodePoint(code)));
    if (subset) return { text, subset };
  }
  return undefined;
}

/** Each with its accents, whether or not they were typed as one character. */
function lettersIn(text: string): string[] {
  const shown = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s+/g, ' ');
  return shown.normalize().match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

/** Leaves out what cannot be drawn. */
export const toLetters = (text: string): Letter[] => lettersIn(text).flatMap((each) => letterOf(each) ?? []);

export function unprintableIn(text: string): string[] {
  return PLAIN.test(text) ? [] : [...new Set(lettersIn(text).filter((each) => !letterOf(each)))];
}
