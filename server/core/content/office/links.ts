import { unescape } from 'node:querystring';
import type { Document, Element } from 'domhandler';
import { eachElement, elementsIn, wordsOf } from './nodes.ts';

const REDIRECTS = [
  { through: /^https?:\/\/(?:www\.)?google\.com\/url\?/i, parameter: 'q' },
  { through: /^https:\/\/\w+\.safelinks\.protection\.outlook\.com\/\?/i, parameter: 'url' },
];
const MACHINE_ID = /^(?:docs-internal-guid|(?:h|t|id|kix)\.|_|OLE_LINK|(?:sd)?(?:ftn|edn|footnote|endnote)\d)/;
const MOST_REDIRECTS = 3;

function direct(address: string, redirects = 0): string {
  const redirect = REDIRECTS.find(({ through }) => through.test(address));
  const target = redirect && new URL(address).searchParams.get(redirect.parameter);
  if (!target || !/^(?:https?:|mailto:|tel:|#)/i.test(target)) return address;
  return redirects < MOST_REDIRECTS ? direct(target, redirects + 1) : target;
}

export function unwrapRedirects(document: Document): void {
  for (const link of elementsIn(document, /^a$/)) {
    const { href } = link.attribs;
    // A link that shows its own redirect is about that redirect.
    if (href && direct(href) !== href && wordsOf(link).trim() !== href) link.attribs.href = direct(href);
  }
}

function dropDefaults({ name, attribs }: Element): void {
  // The language of the spelling checker, which few writers set.
  delete attribs.lang;
  if (attribs.dir?.toLowerCase() === 'ltr') delete attribs.dir;
  if (attribs.colspan === '1') delete attribs.colspan;
  if (attribs.rowspan === '1') delete attribs.rowspan;
  if (attribs.title === '') delete attribs.title;
  if (name === 'img') delete attribs.id;
}

/** Office programs put bookmarks and defaults everywhere. A bookmark stays if a link leads to it. */
export function dropUnusedAttributes(document: Document): void {
  const linked = new Set<string>();
  for (const { attribs } of elementsIn(document, /^a$/)) {
    if (attribs.href === undefined) continue;
    // Docs names the kind of target, and Word for Mac puts the clipboard's address before the #.
    attribs.href = attribs.href.replace(/^#(?:heading|bookmark)=|^applewebdata:[^#]*#/, '#').replace(/^#_top$/, '#top');
    if (attribs.href.startsWith('#')) linked.add(attribs.href.slice(1)).add(unescape(attribs.href.slice(1)));
  }
  eachElement(document, (node) => {
    dropDefaults(node);
    for (const attribute of node.name === 'a' ? ['id', 'name'] : ['id']) {
      const id = node.attribs[attribute];
      const isNeedless =
        id !== undefined &&
        !linked.has(id) &&
        (MACHINE_ID.test(id) || !('href' in node.attribs || /^(?:h\d|li)$/.test(node.name)));
      if (isNeedless) delete node.attribs[attribute];
    }
  });
}
