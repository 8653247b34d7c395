import type { ReactElement } from 'react';

/** One page's pictures by file name, drawn on a canvas of 480 by 336. The hero is dark and the rest are light. */
export type Scenes = { hero: ReactElement } & Record<string, ReactElement>;
