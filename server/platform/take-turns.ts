export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A line in which each piece of work starts when the one before it has ended, well or badly. */
export function takeTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const turn = last.then(work);
    last = turn.catch(() => undefined);
    return turn;
  };
}
