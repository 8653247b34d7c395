const NO_COLOUR = /^(?:|inherit|initial|unset|revert|none|auto|transparent|currentcolor)$|var\(|url\(/;

function channels(colour: string): number[] | undefined {
  const hex = /^#?([\da-f]{6}|[\da-f]{3})\b/.exec(colour)?.[1];
  if (hex) return hex.match(hex.length === 3 ? /./g : /../g)?.map((part) => parseInt(part.padEnd(2, part), 16));
  return colour.startsWith('rgb') ? colour.match(/[\d.]+/g)?.map(Number) : undefined;
}

/** Dark greys count as black: they come with templates and with text copied from web pages. */
export function isChosenInk(colour: string): boolean {
  if (NO_COLOUR.test(colour) || /^(?:black|windowtext|canvastext)$/.test(colour)) return false;
  const rgb = channels(colour)?.slice(0, 3);
  return !rgb || Math.max(...rgb) > 0x66 || Math.max(...rgb) - Math.min(...rgb) > 0x20;
}

/** Text copied from a web page brings that page's white, pale grey or black ground with it. */
export function isHighlight(colour: string): boolean {
  if (NO_COLOUR.test(colour) || /\b(?:white|window|transparent|none)\b/.test(colour)) return false;
  const [red, green = 0, blue = 0, alpha = 1] = channels(colour) ?? [];
  if (red === undefined) return true;
  return alpha > 0 && Math.min(red, green, blue) < 0xee && Math.max(red, green, blue) > 0x44;
}
