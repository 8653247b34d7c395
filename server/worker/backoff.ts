// Ten minutes at the default first delay: long enough to spare a sick server, short enough to notice its recovery.
const LONGEST_DELAY_FACTOR = 120;
const JITTER = 0.2;

export type RetryPolicy = { firstDelay: number; giveUpAfter: number };

/** The wait before the next try, or undefined when it is time to give up. `random` is from 0 to 1. */
export function retryDelay(
  policy: RetryPolicy,
  attempts: number,
  failingFor: number,
  random: number,
): number | undefined {
  if (failingFor >= policy.giveUpAfter) return undefined;
  const delay = policy.firstDelay * Math.min(2 ** (attempts - 1), LONGEST_DELAY_FACTOR);
  return Math.round(delay * (1 - JITTER * random));
}
