export const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
type Category = (typeof CATEGORIES)[number];

export type Audit = Record<Category | 'cls' | 'lcpMs' | 'tbtMs', number>;

const LEAST_SCORE: Record<Category, number> = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const CLS_LIMIT = 0.02;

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
  return audit.cls < CLS_LIMIT ? scores : [...scores, `layout shift is ${audit.cls}, not under ${CLS_LIMIT}`];
}
