import type { ReadText, Source } from '#shared/contracts/source.ts';
import { putBack } from './embedded-pictures.ts';
import type { LinkedFiles, Surroundings } from './linked-files.ts';
import type { OpenText } from './open-file.ts';
import { reasonOf, type FileRemark, type Remark } from './problem.ts';

/** The pipeline's answer on a text: core's, over its API or in this process. */
export type AskCore = (text: Omit<Source, 'files'>) => Promise<ReadText>;

/** Where a text stands. */
export type TextPlace = Pick<OpenText, 'file' | 'firstLine'>;

/** A remark on a line of the text, as one on a line of its file. */
export function placed({ file, firstLine }: TextPlace, { line, message }: Remark): FileRemark {
  return { file, field: 'body', message, ...(line && firstLine && { line: firstLine + line - 1 }) };
}

/** The source, with every file that it names found and checked. */
export async function readText(
  opened: OpenText,
  around: Surroundings,
  { askCore, files }: { askCore: AskCore; files: LinkedFiles },
): Promise<{ source: Source; html: string; problems: FileRemark[] }> {
  const { format, text } = opened;
  const { html, files: wanted, problems } = await askCore({ format, text });
  const found = [];
  for (const { kind, reference, line, on_site } of wanted) {
    if (on_site && !around.moved.has(reference)) continue;
    try {
      const file = await files.add(kind, reference, around);
      if (file) found.push([reference, file] as const);
    } catch (error) {
      problems.push({ line, message: reasonOf(error) });
    }
  }
  const pictures = new Set(wanted.map(({ reference }) => reference));
  return {
    source: { format, text: putBack(opened, (name) => pictures.has(name)), files: Object.fromEntries(found) },
    html,
    problems: problems.map((problem) => placed(opened, problem)),
  };
}
