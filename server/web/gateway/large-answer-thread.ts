import { answerOnThread } from '#server/platform/thread.ts';
import { makeAllSafe, shortenAll, textsOf, type Cut, type Fields } from './answer-texts.ts';
import { jsonFields } from './loose-values.ts';
import { rememberSafeTexts } from './safe-text.ts';

export type LargeAnswer = { bytes: Uint8Array; startsOnly: boolean };
export type SafeAnswer = { fields: Fields | undefined; cuts: Cut[] };

const remembered = rememberSafeTexts(16_000_000);

answerOnThread(({ bytes, startsOnly }: LargeAnswer): SafeAnswer => {
  const fields = jsonFields(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const texts = textsOf(fields ?? {});
  return { fields, cuts: startsOnly ? shortenAll(texts) : makeAllSafe(texts, remembered) };
});
