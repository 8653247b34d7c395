import type { ComponentType } from 'react';
import type { Words } from '#client/ui/words.ts';
import type { Messages } from '#shared/messages.ts';

export const ISLAND_TAG = 'gw-island';

/** What a file called `NAME.island.tsx` exports as `island`. */
export type IslandDefinition<Props> = {
  name: string;
  /** The sections of the catalogue that it shows. It is sent no others. */
  words: (keyof Messages)[];
  Component: ComponentType<Props>;
};

/** What the server leaves on an island's element. */
export type IslandData = { id: string; words: Words; props: object };
