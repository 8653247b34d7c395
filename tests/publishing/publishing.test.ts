import { afterAll, beforeAll, describe } from 'vitest';
import { MODES, startStack, type Stack } from '#tests/harness/stack.ts';
import { eventTests } from './events.ts';
import { imageTests } from './images.ts';
import { newsTests } from './news.ts';
import { sampleTests } from './samples.ts';

describe.each(MODES)('publishing (%s)', (mode) => {
  let stack: Stack;
  beforeAll(async () => {
    stack = await startStack({ mode, env: { SAMPLE_CONTENT: 'on' }, ...(mode === 'real' && { webs: 2, cores: 2 }) });
  });
  afterAll(() => stack?.stop());

  // The samples come first, and end by leaving an empty site to the rest.
  describe('samples', () => sampleTests(() => stack));
  describe('events', () => eventTests(() => stack));
  describe('news', () => newsTests(() => stack));
  describe('images', () => imageTests(() => stack));
});
