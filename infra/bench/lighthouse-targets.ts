export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
type Category = (typeof CATEGORIES)[number];

export type Audit = Record<Category | 'cls' | 'lcpMs' | 'tbtMs', number>;

const LEAST_SCORE: Record<Category, number> = { performance: 99, accessibility: 100, 'best-practices': 100, seo: 100 };
const CLS_LIMIT = 0.02;
const LCP_LIMIT_MS = 1600;

/** The run with the middle performance score, so that the figures shown all come from one page load. */
export function medianAudit(audits: Audit[]): Audit {
  const median = audits.toSorted((a, b) => a.performance - b.performance)[Math.floor((audits.length - 1) / 2)];
  if (!median) throw new Error('There is no audit to choose from.');
  return median;
}

export function shortfalls(audit: Audit): string[] {
  const scores = CATEGORIES.filter((category) => audit[category] < LEAST_SCORE[category]).map(
    (category) => `${category} is ${audit[category]}, under ${LEAST_SCORE[category]}`,
  );
  if (!(audit.cls < CLS_LIMIT)) scores.push(`layout shift is ${audit.cls}, not under ${CLS_LIMIT}`);
  if (!(audit.lcpMs <= LCP_LIMIT_MS)) scores.push(`the largest paint takes ${audit.lcpMs} ms, over ${LCP_LIMIT_MS}`);
  return scores;
}

const TRIES = 3;

/** Chromium now and then fails to record a trace (NO_NAVSTART), which says nothing about the page. */
export async function untilRecorded<Run>(run: () => Promise<Run>): Promise<Run> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await run();
    } catch (error) {
      if (tries === TRIES) throw error;
    }
  }
}
