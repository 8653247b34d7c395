// Pastes and files, as nodes for the editor. Core reads them all: nothing is cleaned here.
import type { Block, ReadDocument, TextNode } from '#shared/contracts/editing.ts';
import type { ReadText, Source } from '#shared/contracts/source.ts';
import { slugify } from '#shared/rules/slug.ts';
import { call } from '#client/console/api/call.ts';
import { counted } from '#client/console/ui/words.tsx';
import { inStaffWords } from '../staff-words.ts';

export type Brought = { nodes: TextNode[]; files: Source['files']; notes: string[] };

export async function readBlocks({ format, text }: Omit<Source, 'files'>): Promise<Block[]> {
  return (await call<{ blocks: Block[] }>('POST', '/texts/blocks', { body: { format, text } })).blocks;
}

export async function upload(route: '/media' | '/attachments', file: Blob): Promise<string> {
  return (await call<{ id: string }>('POST', route, { body: file })).id;
}

/** With some of its id, so that two files of one name stay two. */
function nameFor(name: string, id: string, ending: string): string {
  return `${slugify(name.replace(/\.\w+$/, '')).slice(0, 60) || 'file'}-${id.slice(0, 8)}.${ending}`;
}

function fromDataUrl(address: string): Blob {
  const [head = '', data = ''] = address.split(/,(.*)/s);
  return new Blob([
    head.endsWith(';base64') ? Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) : decodeURIComponent(data),
  ]);
}

/** `stored` holds those of its pictures that core has already. */
export async function bringHtml(written: string, stored: Source['files'] = {}): Promise<Brought> {
  // The pictures go first and by themselves, since they would take the text past its limit.
  const files: Source['files'] = {};
  const given = { ...stored };
  let text = written;
  const notes: string[] = [];
  for (const address of new Set(written.match(/(?<=src=["'])data:image\/[\w+.-]+;base64,[^"']+/g))) {
    const id = await upload('/media', fromDataUrl(address));
    given[`picture-${id}`] = { id };
    text = text.replaceAll(address, `picture-${id}`);
  }
  const read = await call<ReadText>('POST', '/texts/read', { body: { format: 'html', text } });
  if (read.problems[0]) throw new Error(read.problems[0].message);
  const { body } = new DOMParser().parseFromString(read.html, 'text/html');
  for (const picture of body.querySelectorAll('img')) {
    const src = picture.getAttribute('src') ?? '';
    const file = Object.hasOwn(given, src) ? given[src] : undefined;
    if (file) {
      const name = nameFor('picture', file.id, 'webp');
      files[name] = file;
      picture.setAttribute('src', name);
    } else if (read.files.some(({ reference, on_site }) => reference === src && !on_site)) picture.remove();
  }
  // Core names every heading again when it publishes.
  for (const heading of body.querySelectorAll(':is(h2, h3, h4, h5, h6)[id]'))
    if (!read.html.includes(`href="#${heading.id}"`)) heading.removeAttribute('id');
  const lost = read.files.filter(
    ({ kind, reference, on_site }) => kind === 'picture' && !on_site && !Object.hasOwn(given, reference),
  );
  if (lost.length > 0)
    notes.push(
      `${counted(lost.length, 'picture')} did not come with the text. Add each with “Picture”, or bring in the Word document itself.`,
    );
  const blocks = await readBlocks({ format: 'html', text: body.innerHTML });
  return {
    nodes: blocks.map(({ node }) => node),
    files,
    notes: [...notes, ...(read.notes ?? []).map(({ message }) => inStaffWords(message))],
  };
}

export async function bringFile(file: File): Promise<Brought> {
  if (/\.docx?$/i.test(file.name)) {
    const { html, files, notes } = await call<ReadDocument>('POST', '/documents', { body: file });
    const brought = await bringHtml(html, files);
    return { ...brought, notes: [...notes, ...brought.notes] };
  }
  const isPdf = /\.pdf$/i.test(file.name);
  const id = await upload(isPdf ? '/attachments' : '/media', file);
  const name = nameFor(file.name, id, isPdf ? 'pdf' : 'webp');
  const node: TextNode = isPdf
    ? { type: 'text', text: file.name, marks: [{ type: 'link', attrs: { href: name } }] }
    : { type: 'image', attrs: { src: name } };
  return { nodes: [{ type: 'paragraph', content: [node] }], files: { [name]: { id } }, notes: [] };
}
