import { answerOnThread } from '#server/platform/thread.ts';
import { reasonOf } from '../../content/problem.ts';
import { readGuestFile, type GuestFile } from './read-list.ts';

export type FileToRead = { file: Uint8Array; sheet: string | undefined };
export type FileRead = GuestFile | { refusal: string };

answerOnThread(({ file, sheet }: FileToRead): Promise<FileRead> =>
  readGuestFile(Buffer.from(file), sheet).catch((error: unknown) => ({ refusal: reasonOf(error) })),
);
