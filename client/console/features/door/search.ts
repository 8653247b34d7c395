import type { DoorGuest } from '#shared/contracts/door.ts';
import { readTicket } from '#shared/rules/ticket.ts';

const LONGEST_SEARCH = 100;
const UNSPLIT_LETTERS: Partial<Record<string, string>> = { ø: 'o', đ: 'd', ł: 'l', ı: 'i', ß: 'ss', æ: 'ae' };

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’`ʼ]/gu, '')
    .replace(/[øđłıßæ]/g, (letter) => UNSPLIT_LETTERS[letter] ?? letter);
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Many Indonesian names keep the old spelling, which sounds the same: Soetjipto is Sucipto. */
const respelt = (word: string): string => word.replaceAll('oe', 'u').replaceAll('dj', 'j').replaceAll('tj', 'c');

type Words = { name: string[]; other: string[] };
const known = new WeakMap<DoorGuest, Words>();

function wordsOfGuest(guest: DoorGuest): Words {
  let words = known.get(guest);
  if (!words) {
    const name = wordsOf(guest.name);
    words = {
      name: [...new Set([...name, ...name.map(respelt), name.join('')])],
      other: wordsOf(`${guest.company} ${guest.email}`),
    };
    known.set(guest, words);
  }
  return words;
}

/** Whether `word` starts with `typed`, but for so many letters that are wrong, extra, missing or swapped. */
function startsNearly(word: string, typed: string, slips: number): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  if (typed.length - at <= slips) return true;
  if (slips === 0) return false;
  const after = (inWord: number, inTyped: number): boolean =>
    startsNearly(word.slice(at + inWord), typed.slice(at + inTyped), slips - 1);
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return after(1, 1) || after(0, 1) || after(1, 0) || (isSwap && after(2, 2));
}

/** Lower is closer. */
function distance(typed: string, word: string): number {
  if (word.startsWith(typed)) return word === typed ? 0 : 1;
  if (typed.length >= 3 && word.includes(typed)) return 3;
  const slips = Math.min(2, Math.floor(typed.length / 4));
  return slips > 0 && startsNearly(word, typed, slips) ? 6 : Infinity;
}

function scorer(typed: string): (words: Words) => number {
  const spellings = [...new Set([typed, respelt(typed)])];
  const distances = new Map<string, number>();
  function distanceTo(word: string): number {
    const found = distances.get(word) ?? Math.min(...spellings.map((spelling) => distance(spelling, word)));
    distances.set(word, found);
    return found;
  }
  return ({ name, other }) => Math.min(...name.map(distanceTo), Math.min(...other.map(distanceTo)) + 1.5);
}

/** Those who match every word, the closest first. A ticket's code finds its guest. */
export function searchGuests(guests: DoorGuest[], text: string): DoorGuest[] {
  const scorers = wordsOf(text.slice(0, LONGEST_SEARCH)).map(scorer);
  if (scorers.length === 0) return [];
  const ticket = readTicket(text)?.ticket;
  function scoreOf(guest: DoorGuest): number {
    if (guest.ticket === ticket) return -1;
    const words = wordsOfGuest(guest);
    return scorers.reduce((sum, score) => (sum === Infinity ? sum : sum + score(words)), 0);
  }
  return guests
    .map((guest) => ({ guest, score: scoreOf(guest) }))
    .filter(({ score }) => score < Infinity)
    .toSorted((a, b) => a.score - b.score || (a.guest.name < b.guest.name ? -1 : 1))
    .map(({ guest }) => guest);
}
