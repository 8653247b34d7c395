import { codePoint } from 'dingbat-to-unicode';
import iconv from 'iconv-lite';

const MONOSPACE = /\bmono(?:space)?\b(?! ?type)|courier|consol(?:as|e|ata)|menlo|monaco|\bcode\b|cousine|typewriter/i;
const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/;
/** Word types these for --> and the like. Few phones have a font with their exact equivalents. */
const COMMON_ARROWS = new Map(Object.entries({ '🡪': '→', '🡨': '←', '🡺': '→', '🡸': '←', '⬄': '⇔' }));

function firstFamily(families: string): string {
  return (families.split(',', 1)[0] ?? '').replace(/["']/g, '').trim().toLowerCase();
}

export function isMonospace(families: string): boolean {
  return MONOSPACE.test(firstFamily(families)) || /,\s*monospace$/.test(families);
}

export const isSymbolFont = (families: string): boolean => SYMBOL_FONT.test(firstFamily(families));

/** In Wingdings a J is a smile. Word writes the font's byte as a Windows-1252 character, or adds 0xF000 to it. */
export function fromSymbolFont(text: string, families: string): string {
  const font = firstFamily(families);
  return text.replace(/\S/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const isByte = code <= 0xff || code >> 8 === 0xf0;
    const byte = isByte ? code & 0xff : (iconv.encode(character, 'win1252')[0] ?? 0);
    const symbol = isByte || byte >= 0x80 ? codePoint(font, byte)?.string : undefined;
    return symbol === undefined ? character : (COMMON_ARROWS.get(symbol) ?? symbol);
  });
}
