import { createHash } from 'node:crypto';

const SIGNATURES = Object.entries({
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  svg: /^(?:\xef\xbb\xbf)?\s*<.*?(?<=<)svg[\s>]/s,
});

/** The same name for the same bytes. Nothing, for a format that a page cannot show. */
export function pictureName(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 1000);
  const extension = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return extension && `picture-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.${extension}`;
}
