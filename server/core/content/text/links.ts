import { unescape } from 'node:querystring';
import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { LINK_SCHEMES } from '#shared/rules/prose-html.ts';
import { quoted } from '../problem.ts';
import type { AddNote } from './tree.ts';

// Only endings that no file has, since `notes.md` and `setup.sh` are also the names of sites.
const ENDINGS =
  'com|org|net|id|io|co|gov|edu|int|info|biz|dev|app|cloud|security|sg|my|au|uk|us|eu|me|ly|be|gl|gle|example';
const BARE_SITE = new RegExp(String.raw`^(?:www\.[a-z\d.-]+|(?:[a-z\d-]+\.)+(?:${ENDINGS}))(?::\d+)?(?:[/?#]|$)`, 'i');
const BARE_EMAIL = /^[^\s/:@?#]+@(?:[a-z\d-]+\.)+[a-z]{2,}(?:\?.*)?$/i;
const BARE_PHONE = /^(?:\+|0)[\d ().-]{8,20}$/;
const PDF = /^([^?#]+\.pdf)(?:[?#].*)?$/i;

/** What is left to find out about a link once it has been completed. */
export type OpenQuestion = { attachment: string } | { sitePath: string };

function completed(href: string): string {
  if (href.startsWith('//')) return `https:${href}`;
  if (BARE_EMAIL.test(href) && !PDF.test(href)) return `mailto:${href}`;
  if (BARE_SITE.test(href)) return `https://${href}`;
  return BARE_PHONE.test(unescape(href)) ? `tel:${unescape(href).replace(/[^+\d]/g, '')}` : href;
}

/** `origin` is the site's own. */
export function mendLink(link: Element, origin: string, note: AddNote): OpenQuestion | undefined {
  const { href: written, target, rel: _rel, ...others } = link.attribs;
  link.attribs = others;
  if (written === undefined) return undefined;
  // Browsers skip control characters in an address, which can hide its scheme.
  const href = completed(written.replace(/\p{Cc}|<!--/gu, '').trim());
  const scheme = /^([a-z][a-z\d+.-]*):/i.exec(href.replaceAll(' ', ''))?.[1]?.toLowerCase();
  const isOnDisk = scheme === undefined || scheme === 'file' || scheme.length === 1;
  const attachment = isOnDisk ? PDF.exec(href)?.[1] : undefined;
  const isUsable = scheme === undefined ? href !== '' : LINK_SCHEMES.includes(scheme) && URL.canParse(href);
  if (!isUsable && !attachment) {
    link.attribs.href = written;
    const address = href ? `${quoted(unescape(href))} is no web, mail or phone address` : 'it has no address';
    note(link, `${quoted(textContent(link).trim())} is shown without its link: ${address}.`);
    delete link.attribs.href;
    return undefined;
  }
  link.attribs = {
    ...(isUsable && { href }),
    ...others,
    ...(target === '_blank' && { target, rel: 'noopener noreferrer' }),
  };
  if (attachment) return { attachment };
  if (href.startsWith(`${origin}/`)) return { sitePath: href.slice(origin.length) };
  return scheme === undefined && !/^[#?]/.test(href) ? { sitePath: href } : undefined;
}
