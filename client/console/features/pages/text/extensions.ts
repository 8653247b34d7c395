// What the editor can hold. server/core/editing/editable-node.ts makes these nodes, and locks whatever else it meets.
import { Extension, Mark, Node, type Extensions } from '@tiptap/core';
import { Highlight } from '@tiptap/extension-highlight';
import { Image } from '@tiptap/extension-image';
import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { TableKit } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { attribute } from './write-html.ts';

/** Where the browser finds the picture that a text names. */
export type Locate = (reference: string) => string;

const inData = (name: string): object => ({
  default: null,
  keepOnSplit: false,
  parseHTML: (element: HTMLElement): unknown => JSON.parse(element.dataset[name] ?? 'null'),
  renderHTML: (attributes: Record<string, unknown>) =>
    attributes[name] === null ? {} : { [`data-${name}`]: JSON.stringify(attributes[name]) },
});

const Kept = Extension.create({
  name: 'kept',
  addGlobalAttributes: () => [
    {
      types: ['heading', 'orderedList', 'tableCell', 'tableHeader', 'image', 'link'],
      attributes: { kept: inData('kept') },
    },
  ],
});

/** Unlike the kit's, it may also be bold or a link, as in Markdown. */
const Code = Mark.create({
  name: 'code',
  code: true,
  parseHTML: () => [{ tag: 'code' }],
  renderHTML: () => ['code', 0],
});

/** The HTML is core's, which has cleaned it. Only one that was copied with this page's `key` is taken from a paste. */
function locked(locate: Locate, key: string): Node {
  return Node.create({
    name: 'locked',
    group: 'block',
    atom: true,
    addAttributes: () => ({ format: inData('format'), text: inData('text'), html: inData('html') }),
    parseHTML: () => [{ tag: `div[data-locked="${key}"]` }],
    renderHTML: ({ HTMLAttributes }) => ['div', { ...HTMLAttributes, 'data-locked': key }],
    addNodeView:
      () =>
      ({ node }) => {
        const shown = document.createElement('template');
        shown.innerHTML = attribute({ type: 'locked', attrs: node.attrs }, 'html');
        for (const picture of shown.content.querySelectorAll('img')) {
          picture.removeAttribute('srcset');
          picture.src = locate(picture.getAttribute('src') ?? '');
        }
        for (const link of shown.content.querySelectorAll('a')) link.target = '_blank';
        const dom = document.createElement('div');
        dom.dataset.locked = '';
        const label = Object.assign(document.createElement('small'), {
          textContent: 'Kept as it is. Change it under “Source”.',
        });
        const source = Object.assign(document.createElement('code'), { textContent: String(node.attrs.text) });
        dom.append(label, shown.content.childNodes.length > 0 ? shown.content : source);
        return { dom };
      },
  });
}

function picture(locate: Locate): Node {
  return Image.extend({
    addNodeView:
      () =>
      ({ node }) => ({
        dom: Object.assign(document.createElement('img'), {
          src: locate(String(node.attrs.src)),
          alt: String(node.attrs.alt ?? ''),
        }),
      }),
  }).configure({ inline: true, allowBase64: true });
}

export function editorExtensions(locate: Locate, key: string): Extensions {
  return [
    StarterKit.configure({ code: false, link: { openOnClick: false, defaultProtocol: 'https' } }),
    Code,
    Highlight,
    Subscript,
    Superscript,
    TableKit,
    picture(locate),
    locked(locate, key),
    Kept,
  ];
}
