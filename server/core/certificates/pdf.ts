import { createThread } from '#server/platform/thread.ts';
import type { Certified } from '#shared/contracts/guest-pages.ts';
import type { Drawing } from './draw.ts';
import { CERTIFICATE_WORDS } from './words.ts';

const LIMITS = { milliseconds: 20_000, megabytes: 128 };
const onThread = createThread<Drawing, Uint8Array>('certificate-thread', import.meta.url, LIMITS);

/** On a thread, since the embedded site answers its visitors from this process. */
export async function certificatePdf(certified: Certified, url: string): Promise<Buffer> {
  return Buffer.from(await onThread({ certified, url, words: CERTIFICATE_WORDS[certified.language] }));
}
