import { escapeUTF8 } from 'entities';

export type Markup = { readonly html: string };
type Part = string | Markup | Markup[] | false | undefined;

function render(part: Part): string {
  if (!part) return '';
  if (Array.isArray(part)) return part.map(render).join('');
  // HTML 4 has no &apos;, and some mail programs print it as it stands.
  return typeof part === 'string' ? escapeUTF8(part).replaceAll('&apos;', '&#39;') : part.html;
}

/** A template in which every string is escaped, so that what people typed stays text. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { html: strings.reduce((html, text, index) => html + render(parts[index - 1]) + text) };
}
