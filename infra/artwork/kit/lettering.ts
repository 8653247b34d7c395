// An SVG shown through <img> cannot load the site's font, so labels are set as outlines of it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

export type Weight = 600 | 700;

export interface SetLine {
  /** In font units, like each glyph's `x`. */
  width: number;
  glyphs: { id: string; x: number }[];
}

export const UNITS_PER_EM = 1000;

/** The font's own space is too tight for small labels. */
const EXTRA_WORD_SPACE = 60;

const fonts = new Map<number, Font>();

function fontOf(weight: number): Font {
  const known = fonts.get(weight);
  if (known) return known;
  const file = `@fontsource/plus-jakarta-sans/files/plus-jakarta-sans-latin-${weight}-normal.woff`;
  const font = create(readFileSync(createRequire(import.meta.url).resolve(file)));
  if ('fonts' in font) throw new Error(`${file} is a collection, not one font`);
  fonts.set(weight, font);
  return font;
}

export function setLine(text: string, weight: Weight): SetLine {
  const run = fontOf(weight).layout(text, { liga: false, calt: false });
  const line: SetLine = { width: 0, glyphs: [] };
  for (const [index, glyph] of run.glyphs.entries()) {
    if (glyph.id === 0) throw new Error(`The font lacks a character of "${text}"`);
    if (glyph.codePoints[0] === 0x20) line.width += EXTRA_WORD_SPACE;
    else line.glyphs.push({ id: `g${weight / 100}-${glyph.id}`, x: line.width });
    line.width += run.positions[index]?.xAdvance ?? 0;
  }
  return line;
}

export function textWidth(text: string, size: number, weight: Weight = 600): number {
  return (setLine(text, weight).width * size) / UNITS_PER_EM;
}

/** One outline for each distinct glyph that the markup refers to. */
export function glyphDefinitions(markup: string): string {
  const used = new Set(markup.match(/(?<=href="#)g\d-\d+/g));
  return [...used]
    .map((id) => {
      const outline = fontOf(Number(id[1]) * 100).getGlyph(Number(id.slice(3))).path;
      return `<path id="${id}" d="${outline.toSVG()}"/>`;
    })
    .join('');
}
