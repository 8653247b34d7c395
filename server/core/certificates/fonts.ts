// The site's typeface, and what it can draw. It comes in subsets, so each letter is set in one that has it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Font } from 'fontkit';
import { unpackWoff } from './unpack-woff.ts';

const SUBSETS = ['latin', 'latin-ext', 'vietnamese'] as const;
export type Subset = (typeof SUBSETS)[number];
export type Weight = 400 | 700;
export type Letter = { text: string; subset: Subset };

type Face = { name: string; bytes: Buffer; font: Font };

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
const faces = new Map<string, Face>();

/** Read when first needed, since most processes never draw. */
export function faceOf(subset: Subset, weight: Weight): Face {
  const name = `${subset}-${weight}`;
  const known = faces.get(name);
  if (known) return known;
  const file = require.resolve(`@fontsource/plus-jakarta-sans/files/plus-jakarta-sans-${name}-normal.woff`);
  const bytes = unpackWoff(readFileSync(file));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fontkit's own signature, for a file of one font
  const { create } = require('fontkit') as { create: (bytes: Buffer) => Font };
  const face = { name, bytes, font: create(bytes) };
  faces.set(name, face);
  return face;
}

function letterOf(given: string): Letter | undefined {
  if (PLAIN.test(given)) return { text: given, subset: 'latin' };
  for (const text of [LOOK_ALIKES[given] ?? given, given.normalize('NFD'), given.normalize('NFKC')]) {
    const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
    const subset = SUBSETS.find((each) => codes.every((code) => faceOf(each, 700).font.hasGlyphForCodePoint(code)));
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
