// A mail costs several times what a registration does, on the same database and often the same cores. A hold starts only
// when its mail is accepted, so mail can step aside for a rush at no cost to anyone's seat.

/** Links asked for in one second. */
export const RUSH_RATE = 40;
export const RUSH_WATCH_INTERVAL = 500;
/** People are waiting for their links, so a longer rush gets its mail at full speed. */
const MAIL_YIELDS_FOR = 15_000;
/** Time for its mail to go. A rush that comes back sooner is the same one. */
const AFTERMATH = 30_000;
const OTHER_WORK_YIELDS_FOR = 120_000;

export type Rush = {
  note: (linksInLastSecond: number) => void;
  slowsMail: () => boolean;
  putsOffOtherWork: () => boolean;
};

export function createRush(now: () => number): Rush {
  let beganAt = -Infinity;
  let seenAt = -Infinity;
  const isRecent = (): boolean => now() - seenAt < AFTERMATH;
  return {
    note(links) {
      if (links < RUSH_RATE) return;
      if (!isRecent()) beganAt = now();
      seenAt = now();
    },
    slowsMail: () => now() - seenAt < 2 * RUSH_WATCH_INTERVAL && now() - beganAt < MAIL_YIELDS_FOR,
    putsOffOtherWork: () => isRecent() && now() - beganAt < OTHER_WORK_YIELDS_FOR,
  };
}
