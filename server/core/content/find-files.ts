import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Publishing } from '#shared/contracts/operator-content.ts';
import type { Source } from '#shared/contracts/source.ts';
import { INDEX_SLUG } from '#shared/rules/same-page.ts';
import { slugify } from '#shared/rules/slug.ts';
import { diskFault } from './disk.ts';
import type { FileRemark } from './problem.ts';

// Notepad adds .txt to a name unless it is told not to.
const EXTENSION = /\.(md|markdown|html?|docx)(?:\.txt)?$/i;
// Hidden files, editors' lock files, drafts set aside with an underscore, and the folder's own README.
const PASSED_OVER = /^(?:[._~]|readme\.|node_modules$)/i;
// Word saves it beside the pictures of a web page.
const WORD_HEADER = /(?:_files|\.fld)[/\\]header\.html?$/i;

export type ContentFile = {
  file: string;
  /** What its slug is made of, unless it gives one. */
  name: string;
  namedBy: NonNullable<Publishing['slug_from']>;
  format: Source['format'] | 'docx';
  /** Found in a folder, and not named by itself. */
  isFromFolder?: true;
};

export function contentFileAt(file: string): ContentFile | undefined {
  const extension = EXTENSION.exec(file)?.[1];
  if (extension === undefined) return undefined;
  const format = /^h/i.test(extension) ? 'html' : /^d/i.test(extension) ? 'docx' : 'markdown';
  const name = path.basename(file).replace(EXTENSION, '');
  if (slugify(name) !== INDEX_SLUG) return { file, format, name, namedBy: 'file_name' };
  return { file, format, name: path.basename(path.dirname(path.resolve(file))), namedBy: 'index_folder' };
}

async function filesUnder(folder: string): Promise<ContentFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = entries
    .filter((entry) => !PASSED_OVER.test(entry.name) && !WORD_HEADER.test(path.join(folder, entry.name)))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(async (entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(file) : (contentFileAt(file) ?? []);
    });
  return (await Promise.all(found)).flat();
}

export async function findContentFiles(paths: string[]): Promise<{ files: ContentFile[]; problems: FileRemark[] }> {
  const files = new Map<string, ContentFile>();
  const problems: FileRemark[] = [];
  for (const given of paths) {
    try {
      const isFolder = (await stat(given)).isDirectory();
      const found = isFolder ? await filesUnder(given) : [contentFileAt(given) ?? []].flat();
      for (const file of found) {
        const key = path.resolve(file.file);
        if (!isFolder || !files.has(key)) files.set(key, isFolder ? { ...file, isFromFolder: true } : file);
      }
      if (found.length > 0) continue;
      const message = isFolder
        ? 'This folder has no .md, .html or .docx file. Name the folder that holds them.'
        : 'This is not a content file. Save it as Markdown (.md), HTML (.html) or Word (.docx).';
      problems.push({ file: given, message });
    } catch (error) {
      problems.push({ file: given, message: diskFault(error).message });
    }
  }
  return { files: [...files.values()], problems };
}
