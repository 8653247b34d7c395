// Sets text across the typeface's subsets, as large as its box allows. Nothing is ever cut off.
import { faceOf, toLetters, type Letter, type Weight } from './fonts.ts';

export type Style = { size: number; weight: Weight; colour: string; tracking?: number };
/** The text stands in the middle of its height. */
export type Box = { x: number; y: number; width: number; height: number; align?: 'center' };

const LEADING = 1.22;
const SHRINK = 0.95;
/** A word is broken only where keeping it whole would make the text smaller than this share of its size. */
const KEEP_WORDS_DOWN_TO = 0.55;

function runsOf(letters: Letter[]): Letter[] {
  const runs: Letter[] = [];
  for (const { text, subset } of letters) {
    const last = runs.at(-1);
    if (last?.subset === subset) last.text += text;
    else runs.push({ text, subset });
  }
  return runs;
}

/** In ems. */
function widthOf(letters: Letter[], weight: Weight): number {
  return runsOf(letters).reduce((sum, { text, subset }) => {
    const { font } = faceOf(subset, weight);
    return sum + font.layout(text).advanceWidth / font.unitsPerEm;
  }, 0);
}

type Measured = Letter & { width: number };
type Wrapped = { lines: Letter[][]; breaksWord: boolean };

function wrap(letters: Measured[], most: number): Wrapped {
  const wrapped: Wrapped = { lines: [], breaksWord: false };
  let rest = letters;
  while (rest.length > 0) {
    let used = 0;
    const over = rest.findIndex(({ width }) => (used += width) > most);
    const gap = rest.findLastIndex(({ text }, at) => (text === ' ' && at <= over) || (text === '-' && at < over));
    const end = over < 0 ? rest.length : gap > 0 ? gap + 1 : Math.max(1, over);
    wrapped.breaksWord ||= over >= 0 && gap <= 0;
    wrapped.lines.push(rest.slice(0, rest[end - 1]?.text === ' ' ? end - 1 : end));
    rest = rest.slice(end);
  }
  return wrapped;
}

export function setText(page: PDFKit.PDFDocument, text: string, box: Box, style: Style): void {
  const { weight, colour, tracking = 0 } = style;
  const letters = toLetters(text).map((letter) => ({ ...letter, width: widthOf([letter], weight) + tracking }));
  let { size } = style;
  let { lines, breaksWord } = wrap(letters, box.width / size);
  while (lines.length * size * LEADING > box.height || (breaksWord && size > style.size * KEEP_WORDS_DOWN_TO)) {
    size *= SHRINK;
    ({ lines, breaksWord } = wrap(letters, box.width / size));
  }

  const top = box.y + (box.height - lines.length * size * LEADING) / 2;
  const options = { lineBreak: false, baseline: 'alphabetic', characterSpacing: tracking * size } as const;
  for (const [index, line] of lines.entries()) {
    const spare = box.width - (widthOf(line, weight) + tracking * line.length) * size;
    let x = box.x + (box.align ? spare / 2 : 0);
    for (const run of runsOf(line)) {
      const { name, bytes } = faceOf(run.subset, weight);
      page.registerFont(name, bytes).font(name).fontSize(size).fillColor(colour);
      page.text(run.text, x, top + (index * LEADING + 0.96) * size, options);
      x += page.widthOfString(run.text, options) + options.characterSpacing;
    }
  }
}
