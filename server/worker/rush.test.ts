import { expect, test } from 'vitest';
import { createRush, RUSH_RATE } from './rush.ts';

function watched() {
  let time = 0;
  const rush = createRush(() => time);
  /** Whether mail is slowed, and whether other work is put off, after so long at this rate. */
  return (seconds, rate) => {
    for (const end = time + seconds * 1000; time < end; rush.note(rate)) time += 500;
    return [rush.slowsMail(), rush.putsOffOtherWork()];
  };
}

test('mail yields while people crowd in, and other work until their mail has had time to go', () => {
  const after = watched();
  expect(after(60, RUSH_RATE - 1)).toEqual([false, false]);
  expect(after(5, RUSH_RATE)).toEqual([true, true]);
  expect(after(1, 0)).toEqual([false, true]);
  expect(after(30, 0)).toEqual([false, false]);
});

test('a long rush cannot hold anything back for good, even with pauses, and the next one slows it again', () => {
  const after = watched();
  expect(after(16, RUSH_RATE)).toEqual([false, true]);
  after(10, 0);
  expect(after(1, RUSH_RATE)).toEqual([false, true]);
  expect(after(120, RUSH_RATE)).toEqual([false, false]);
  after(30, 0);
  expect(after(1, RUSH_RATE)).toEqual([true, true]);
});
