import sanitizeHtml from 'sanitize-html';
import {
  isProseId,
  LINK_SCHEMES,
  PICTURE_SCHEMES,
  PROSE_ATTRIBUTES,
  PROSE_CLASSES,
  PROSE_TAGS,
  RENAMED_TAGS,
} from '#shared/rules/prose-html.ts';

// A box that scrolls sideways has to be reachable by keyboard.
const focusable: sanitizeHtml.Transformer = (tagName, attribs) => ({ tagName, attribs: { ...attribs, tabindex: '0' } });

const withoutForeignId: sanitizeHtml.Transformer = (tagName, attribs) => {
  if (attribs.id !== undefined && !isProseId(attribs.id)) delete attribs.id;
  return { tagName, attribs };
};

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [...PROSE_TAGS],
  allowedAttributes: PROSE_ATTRIBUTES,
  allowedClasses: PROSE_CLASSES,
  allowedSchemes: [...LINK_SCHEMES],
  allowedSchemesByTag: { img: [...PICTURE_SCHEMES] },
  // Tags whose text is no part of the article either, as when a whole saved document is pasted.
  nonTextTags: ['script', 'style', 'textarea', 'option', 'noscript', 'title', 'template', 'xml'],
  transformTags: {
    ...RENAMED_TAGS,
    '*': withoutForeignId,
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

type Bounds = Pick<sanitizeHtml.IOptions, 'nestingLimit' | 'onOpenTag' | 'onCloseTag'>;

/** By itself this takes as long as the HTML makes it: what comes from core goes through safe-text.ts. */
export function sanitize(html: string, bounds: Bounds = {}): string {
  return sanitizeHtml(html, { ...OPTIONS, ...bounds });
}
