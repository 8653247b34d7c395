// Outlives a harness process by a moment, however that one ends, to stop its children and remove its directories.
// Each line of standard input is `watch PID SIGNAL`, `forget PID` or `remove DIRECTORY`; the input ends with the harness.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const TIME_TO_DIE = 500;

/** @type {Map<number, string>} */
const signalsByGroup = new Map();
/** @type {string[]} */
const directories = [];

for await (const line of createInterface({ input: process.stdin })) {
  const [verb, ...words] = line.split(' ');
  if (verb === 'watch') signalsByGroup.set(Number(words[0]), words[1] ?? 'SIGKILL');
  if (verb === 'forget') signalsByGroup.delete(Number(words[0]));
  if (verb === 'remove') directories.push(words.join(' '));
}

for (const [group, signal] of signalsByGroup) {
  try {
    process.kill(-group, signal);
    process.kill(-group, 'SIGCONT');
  } catch {
    // It has already gone.
  }
}
if (signalsByGroup.size > 0) await sleep(TIME_TO_DIE);
for (const directory of directories) rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
