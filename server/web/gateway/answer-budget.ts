import { CoreUnavailable } from './core-call.ts';
import { AT_ONCE } from './safe-answers.ts';

const BYTES_UNDER_WAY = 96 * 1024 * 1024;

/** `fetch` says how many bytes core sent as soon as it knows. */
export type WithinBudget = <T>(name: string, fetch: (received: (bytes: number) => void) => Promise<T>) => Promise<T>;

/**
 * One huge article is in many lists, and fetching them all at once would fill memory. So a call is expected to bring
 * as much as the last of its name, and is refused while there is no room for that. Ordinary answers never count.
 */
export function createAnswerBudget(): WithinBudget {
  const lastSizes = new Map<string, number>();
  let underWay = 0;

  return async (name, fetch) => {
    let held = 0;
    function hold(bytes: number): void {
      const wanted = bytes > AT_ONCE.bytes ? bytes : 0;
      if (wanted > held && underWay - held + wanted > BYTES_UNDER_WAY) throw new CoreUnavailable();
      underWay += wanted - held;
      held = wanted;
    }
    try {
      hold(lastSizes.get(name) ?? 0);
      return await fetch((bytes) => {
        lastSizes.set(name, bytes);
        hold(bytes);
      });
    } finally {
      underWay -= held;
    }
  };
}
