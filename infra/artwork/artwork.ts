/** A path from the project's root, and what belongs in that file. */
export type Artwork = readonly [path: string, content: string | Buffer];
