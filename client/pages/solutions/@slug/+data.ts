import type { PageContextServer } from 'vike/types';
import { COPY } from '#client/content/copy.ts';
import { solutionView, type SolutionView } from '#client/features/solutions/solution-view.ts';

export type Data = { solution: SolutionView | null };

export function data(pageContext: PageContextServer): Data {
  const { language, routeParams } = pageContext;
  const solution = solutionView(COPY[language], routeParams.slug ?? '');
  if (!solution) pageContext.status = 404;
  return { solution };
}
