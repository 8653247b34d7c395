import { escapeAttribute } from 'entities';
import { Parser } from 'htmlparser2';
import { Marked } from 'marked';
import { imageSrcSet, mediaPath } from '#shared/rules/media.ts';
import { cleanParagraphs } from '#shared/rules/typed-text.ts';
import type { CheckedImage } from '../media/check-image.ts';
import { Unreadable } from './problem.ts';

export type BodyFormat = 'markdown' | 'html';

const BODY_IMAGE_SIZES = '(min-width: 800px) 760px, 100vw';
// CommonMark takes a space as the end of the path, and would print ![](my photo.jpg) as it stands.
const IMAGE_WITH_SPACES =
  /^!\[([^\]\n]*)\]\(([^<>()"\n]*(?:\(\d+\)[^<>()"\n]*)?\.(?:jpe?g|png|webp|svg|gif|avif|heic))\)/i;

function renderMarkdown(source: string): string {
  const marked = new Marked({
    tokenizer: {
      link(text) {
        const [raw, alt = '', href = ''] = IMAGE_WITH_SPACES.exec(text) ?? [];
        if (!raw || !href.includes(' ')) return false;
        return { type: 'image', raw, href, title: null, text: alt, tokens: [{ type: 'text', raw: alt, text: alt }] };
      },
    },
  });
  try {
    return marked.parse(source, { async: false });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Unreadable('The text nests quotations or lists too deeply to read. Flatten them.');
  }
}

/** Editors save a whole document; the page wants only what is in its body. */
function bodyOfDocument(html: string): string {
  let start = 0;
  let end = html.length;
  const parser = new Parser({
    onopentag(name) {
      if (name === 'body') start = parser.endIndex + 1;
    },
    onclosetag(name, implied) {
      if (name === 'body' && !implied) end = parser.startIndex;
    },
  });
  parser.end(html);
  return html.slice(start, end);
}

/** Not yet safe to show: web sanitises whatever any core gives it. */
export function renderBody(source: string, format: BodyFormat): string {
  return cleanParagraphs(format === 'html' ? bodyOfDocument(source) : renderMarkdown(source));
}

export type ImageTag = { start: number; end: number; attributes: Record<string, string> };

export function findImageTags(html: string): ImageTag[] {
  const tags: ImageTag[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      if (name === 'img') tags.push({ start: parser.startIndex, end: parser.endIndex + 1, attributes });
    },
  });
  parser.end(html);
  return tags;
}

/** Carries the picture's size, so that the text does not jump when it loads. */
export function storedImageTag({ alt = '', title, width: asked }: ImageTag['attributes'], image: CheckedImage): string {
  const width = /^[1-9]\d{0,3}$/.test(asked ?? '') ? Number(asked) : image.width;
  const src = mediaPath(image.id);
  const attributes = {
    src,
    srcset: imageSrcSet(src),
    sizes: BODY_IMAGE_SIZES,
    width,
    height: Math.max(1, Math.round((width * image.height) / image.width)),
    loading: 'lazy',
    alt,
    title,
  };
  const written = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<img ${written.map(([name, value]) => `${name}="${escapeAttribute(String(value))}"`).join(' ')}>`;
}
