import type { PageContextServer } from 'vike/types';
import { solutionView, type SolutionView } from '#client/features/solutions/solution-view.ts';

export type Data = { solution: SolutionView | null };

export function data(pageContext: PageContextServer): Data {
  const { routeParams } = pageContext;
  const solution = solutionView(routeParams.slug ?? '');
  if (!solution) pageContext.status = 404;
  return { solution };
}
