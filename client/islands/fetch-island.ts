import type { IslandDefinition } from './definition.ts';

const ISLANDS = import.meta.glob<{ island: IslandDefinition<object> }>('../features/**/*.island.tsx');

/** Fetches React and one island side by side, so that a page pays only for its own. Returns the way to wake it. */
export async function fetchIsland(element: HTMLElement): Promise<() => Promise<void>> {
  const { name } = element.dataset;
  const [, load] = Object.entries(ISLANDS).find(([file]) => file.endsWith(`/${name}.island.tsx`)) ?? [];
  if (!load) throw new Error(`There is no island called ${name}`);
  const [{ hydrate }, { island }] = await Promise.all([import('./hydrate.tsx'), load()]);
  return () => hydrate(element, island);
}
