// The HTML that an event's or article's text may hold. Core writes nothing else, and web lets nothing else through.

export const PROSE_LIMITS = {
  /** Characters of HTML. */
  size: 4_000_000,
  /** Elements inside one another. */
  depth: 100,
  elements: 200_000,
} as const;

export const PROSE_TAGS: readonly string[] = `p br hr h2 h3 h4 h5 h6 div span blockquote q cite address details summary
  a b strong i em u s del ins mark small sub sup abbr time wbr pre code kbd samp var
  ul ol li dl dt dd figure figcaption img table caption colgroup col thead tbody tfoot tr th td`.split(/\s+/);

/** The page has its own h1. */
export const RENAMED_TAGS: Readonly<Record<string, string>> = { h1: 'h2', strike: 's' };

const CELL_ATTRIBUTES = ['colspan', 'rowspan', 'scope', 'align'];

/** Beside `class`, which `PROSE_CLASSES` governs. */
export const PROSE_ATTRIBUTES: Readonly<Record<string, string[]>> = {
  '*': ['id', 'lang', 'dir', 'title'],
  a: ['href', 'target', 'rel', 'aria-label'],
  img: ['src', 'srcset', 'sizes', 'alt', 'width', 'height', 'loading'],
  ol: ['start', 'reversed', 'type'],
  li: ['value'],
  th: CELL_ATTRIBUTES,
  td: CELL_ATTRIBUTES,
  col: ['span'],
  time: ['datetime'],
  details: ['open'],
  pre: ['tabindex'],
  table: ['tabindex'],
};

export const PROSE_CLASSES: Readonly<Record<string, string[]>> = {
  a: ['link-card', 'attachment'],
  img: ['in-line'],
  li: ['task'],
  ol: ['footnotes'],
};

export const LINK_SCHEMES: readonly string[] = ['https', 'http', 'mailto', 'tel'];
export const PICTURE_SCHEMES: readonly string[] = ['https', 'http', 'data'];

/** The ids that the page around the text uses. One that no address points at takes a capital instead of a place here. */
const PAGE_IDS: ReadonlySet<string> = new Set([
  'root',
  'main',
  'menu-mobile',
  'menu-services',
  'menu-solutions',
  'register',
  'mail-again',
]);

// No capitals and no leading mark, which keeps clear of the names that React, Vike and the browser use.
const ANCHOR = /^[\p{Ll}\p{Lo}\p{Lm}\p{N}][\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}_-]{0,119}$/u;

export function isProseId(id: string): boolean {
  return ANCHOR.test(id) && !PAGE_IDS.has(id);
}
