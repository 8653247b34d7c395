import { answerOnThread } from '#server/platform/thread.ts';
import { readDocx } from '../content/office/docx.ts';
import { reasonOf } from '../content/problem.ts';

answerOnThread((bytes: Uint8Array) =>
  readDocx(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch((error: unknown) => ({
    refusal: reasonOf(error),
  })),
);
