import { LRUCache } from 'lru-cache';
import sanitizeHtml from 'sanitize-html';

const REMEMBERED_CHARACTERS = 4_000_000;

const TAGS = `p br hr h2 h3 h4 h5 h6 div span blockquote q cite address details summary
  a b strong i em u s del ins mark small sub sup abbr time wbr pre code kbd samp var
  ul ol li dl dt dd figure figcaption img table caption colgroup col thead tbody tfoot tr th td`.split(/\s+/);

const CELL_ATTRIBUTES = ['colspan', 'rowspan', 'scope', 'align'];

// A box that scrolls sideways has to be reachable by keyboard.
const focusable: sanitizeHtml.Transformer = (tagName, attribs) => ({ tagName, attribs: { ...attribs, tabindex: '0' } });

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: TAGS,
  allowedAttributes: {
    '*': ['lang', 'dir', 'title'],
    a: ['href', 'target', 'rel'],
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
  },
  allowedSchemes: ['https', 'http', 'mailto', 'tel'],
  allowedSchemesByTag: { img: ['https', 'http', 'data'] },
  // Tags whose text is no part of the article either, as when a whole saved document is pasted.
  nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'title', 'template', 'xml'],
  transformTags: {
    // The page has its own h1.
    h1: 'h2',
    strike: 's',
    pre: focusable,
    table: focusable,
    a: (tagName, { target, rel: _rel, ...attribs }) => ({
      tagName,
      attribs: target === '_blank' ? { ...attribs, target, rel: 'noopener noreferrer' } : attribs,
    }),
    img: (tagName, attribs) => ({ tagName, attribs: { alt: '', loading: 'lazy', ...attribs } }),
  },
  exclusiveFilter: ({ tag, attribs }) => tag === 'img' && !attribs.src,
};

/** Remembers its work: an event is fetched every second for its seat count, and its description rarely changes. */
export function createSanitizer(): (html: string) => string {
  const cleaned = new LRUCache<string, string>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (clean, html) => clean.length + html.length + 100,
    memoMethod: (html) => sanitizeHtml(html, OPTIONS),
  });
  return (html) => cleaned.memo(html);
}
