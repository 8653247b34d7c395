import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import type { BodyFormat } from './body.ts';
import { diskFault } from './disk.ts';
import type { FileRemark } from './problem.ts';

// Notepad adds .txt to a name unless it is told not to.
const EXTENSION = /\.(md|markdown|html?)(?:\.txt)?$/i;
// Hidden files, editors' lock files, drafts set aside with an underscore, and the folder's own README.
const PASSED_OVER = /^(?:[._~]|readme\.|node_modules$)/i;

export type ContentFile = { file: string; name: string; format: BodyFormat };

export function contentFileAt(file: string): ContentFile | undefined {
  const extension = EXTENSION.exec(file)?.[1];
  if (extension === undefined) return undefined;
  return {
    file,
    name: path.basename(file).replace(EXTENSION, ''),
    format: /^h/i.test(extension) ? 'html' : 'markdown',
  };
}

async function filesUnder(folder: string): Promise<ContentFile[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = entries
    .filter((entry) => !PASSED_OVER.test(entry.name))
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
      for (const file of found) files.set(path.resolve(file.file), file);
      if (found.length > 0) continue;
      const message = isFolder
        ? 'This folder has no .md or .html file. Name the folder that holds them.'
        : 'This is not a content file. Save it as Markdown (.md) or HTML (.html).';
      problems.push({ file: given, message });
    } catch (error) {
      problems.push({ file: given, message: diskFault(error).message });
    }
  }
  return { files: [...files.values()], problems };
}
