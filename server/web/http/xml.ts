// XML 1.0 has no way at all to write these, and one of them makes a reader reject the whole document.
const FORBIDDEN = /(?![\t\n\r])\p{Cc}|\p{Cs}|[\uFFFE\uFFFF]/gu;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';

export function escapeXml(text: string): string {
  return text.replace(FORBIDDEN, '').replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

/** One element of text for each field that has a value. */
export function elements(fields: Record<string, string | undefined>): string {
  return Object.entries(fields)
    .map(([name, text]) => (text ? `<${name}>${escapeXml(text)}</${name}>` : ''))
    .join('');
}
