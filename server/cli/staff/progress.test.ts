import { expect, test } from 'vitest';
import { createProgress } from './progress.ts';

function drawnOn(isTTY: boolean) {
  const writes: string[] = [];
  const progress = createProgress({ isTTY, write: (text) => writes.push(text) });
  progress.show('1 of 2');
  progress.clear();
  return writes;
}

test('draws on a terminal, and leaves the line clear', () => {
  expect(drawnOn(true)).toEqual(['\r\u001B[2K1 of 2', '\r\u001B[2K']);
});

test('writes nothing to a log or a pipe', () => {
  expect(drawnOn(false)).toEqual([]);
});
