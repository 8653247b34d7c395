import type { PageContextServer } from 'vike/types';
import { solutionView, type SolutionView } from '#client/features/solutions/solution-view.ts';

export type Data = { solution: SolutionView | null };

export function data({ routeParams, setStatus }: PageContextServer): Data {
  const solution = solutionView(routeParams.slug ?? '');
  if (!solution) setStatus(404);
  return { solution };
}
