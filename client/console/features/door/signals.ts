// An answer that can be told without looking.
import type { Verdict } from '#shared/contracts/door.ts';
import { recall } from './device.ts';

export type Outcome = Verdict | 'checking' | 'not_saved';
type Beat = [hertz: number, milliseconds: number];

const GAP = 60;
const GOOD: Beat[] = [
  [880, 70],
  [1320, 130],
];
const DOUBT: Beat[] = [
  [520, 150],
  [520, 150],
  [520, 150],
];
const BAD: Beat[] = [[200, 600]];
const BEATS: Record<Outcome, Beat[]> = {
  welcome: GOOD,
  already_in: DOUBT,
  not_confirmed: DOUBT,
  cancelled: BAD,
  other_event: BAD,
  unknown: BAD,
  not_saved: BAD,
  undone: [[440, 100]],
  checking: [],
};

let audio: AudioContext | undefined;

/** A browser allows sound and vibration only after a touch or a key. */
export function allowSignals(): void {
  function allow(): void {
    audio ??= new AudioContext();
    if (audio.state !== 'running') void audio.resume();
  }
  for (const type of ['click', 'keyup']) addEventListener(type, allow, { capture: true });
}

export function signal(outcome: Outcome): void {
  const beats = BEATS[outcome];
  if (!audio || beats.length === 0) return;
  if ('vibrate' in navigator) navigator.vibrate(beats.flatMap(([, length]) => [length, GAP]));
  if (recall('muted')) return;
  let at = audio.currentTime;
  for (const [frequency, length] of beats) {
    const tone = new OscillatorNode(audio, { frequency, type: 'square' });
    tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length / 1000);
    at += (length + GAP) / 1000;
  }
}
