/** Something to tell the author of a file. The message gives the cause and then the remedy. */
export type Remark = { field?: string; line?: number; message: string };
export type FileRemark = Remark & { file: string };

/** Thrown by the reader of one value or file. Its caller knows the field and the file, and adds them. */
export class Unreadable extends Error {
  override name = 'Unreadable';
}

/** Passes on anything that is our fault rather than the file's. */
export function reasonOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  throw error;
}

const MAX_QUOTED_LENGTH = 60;

export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

export function formatRemark({ file, line, field, message }: FileRemark): string {
  return [line ? `${file}:${line}` : file, field, message].filter(Boolean).join(': ');
}
