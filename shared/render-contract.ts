// What the web role and the render hooks hand each other through Vike's pageContext. Neither imports the other.
import type { CoreReader } from './core-reader.ts';
import type { Language } from './language.ts';
import type { Submission } from './outcome.ts';
import type { Query } from './routes.ts';
import type { Site } from './site.ts';

export type PageRequest = {
  site: Site;
  language: Language;
  core: CoreReader;
  query: Query;
  submission: Submission | undefined;
  /** Lets the page stream: React's inline scripts carry it. Without one, the page is rendered complete. */
  nonce: string | undefined;
  /** Told of a secondary block's failure, which the page survives. */
  reportError: (error: unknown) => void;
};

export type PageResult = {
  /** Set by a page's data hook when what it shows is missing or failed to load. */
  status?: number;
  /** Set by a data hook: the page's address is for those who were given it. */
  unlisted?: boolean;
  /** Whether blocks follow the shell. */
  streams?: boolean;
};

declare global {
  namespace Vike {
    interface PageContextServer extends PageRequest, PageResult {}
  }
}
