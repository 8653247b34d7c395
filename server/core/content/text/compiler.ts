import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { createThread, PastLimits } from '#server/platform/thread.ts';
import type { Compiled, TextToCompile } from './compile.ts';

const LIMITS = { milliseconds: 20_000, megabytes: 256 };
const REMEMBERED_CHARACTERS = 16_000_000;

export type Compile = (source: Omit<TextToCompile, 'origin'>) => Promise<Compiled>;

const sizeOf = ({ parts, notes }: Compiled): number =>
  parts.reduce((size, part) => size + (typeof part === 'string' ? part.length : 200), 200 * (notes.length + 1));

/** Parses away from the visitors' event loop. It remembers its work, since a text is checked and then published. */
export function createCompiler(origin: string): Compile {
  const onThread = createThread<TextToCompile, Compiled>('compile-thread', import.meta.url, LIMITS);
  const recent = new LRUCache<string, Compiled>({ maxSize: REMEMBERED_CHARACTERS, sizeCalculation: sizeOf });
  return async ({ format, text }) => {
    const key = createHash('sha256').update(format).update(text).digest('base64');
    try {
      const compiled = recent.get(key) ?? (await onThread({ format, text, origin }));
      recent.set(key, compiled);
      return compiled;
    } catch (error) {
      if (!(error instanceof PastLimits)) throw error;
      const message = `The text could not be read within ${LIMITS.milliseconds / 1000} seconds and ${LIMITS.megabytes} MB. Look for a long run of brackets, stars or tags, and put it in a code block.`;
      return { parts: [], notes: [], sitePaths: new Map(), refusal: { message } };
    }
  };
}
