const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeText = (text: string): string => text.replace(/[&<>]/g, (mark) => ESCAPES[mark] ?? mark);
const escapeValue = (text: string): string => text.replace(/[&<>"]/g, (mark) => ESCAPES[mark] ?? mark);

/** An opening tag that cannot be written until it is known what its file is stored as. */
export type FileSlot = {
  kind: 'picture' | 'attachment';
  /** The file's name as the text gives it. */
  reference: string;
  line: number;
  attributes: Record<string, string>;
  isAmongWords: boolean;
};

export function openingTag(name: string, attributes: Record<string, string | number | undefined>): string {
  let tag = `<${name}`;
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value !== undefined) tag += ` ${attribute}="${escapeValue(String(value))}"`;
  }
  return `${tag}>`;
}
