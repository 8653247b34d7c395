// What the web role and the render hooks hand each other through Vike's pageContext. Neither imports the other.
import type { CoreReader } from './core-reader.ts';
import type { Submission } from './outcome.ts';
import type { Query } from './routes.ts';
import type { Site } from './site.ts';

/** Stands in Vike's document for the app's HTML, which Vike would otherwise search several times over for its tags. */
export const APP_PLACE = '<!--app-->';

export type RenderRequest = {
  /** Lets the page stream: React's inline scripts carry it. Without one, the page is rendered complete. */
  nonce: string | undefined;
  /** Told of a secondary block's failure, which the page survives. */
  onError: (error: unknown) => void;
  /** Given what belongs at `APP_PLACE`. */
  onApp: (html: string) => void;
  /** Called, after the shell is rendered, only when some blocks are still to come. */
  onStream: (laterBlocks: AsyncIterable<Uint8Array>) => void;
};

export type Hydration = { site: Site; renderedAt: number; submission: Submission | undefined };

declare global {
  namespace Vike {
    interface PageContextServer {
      site: Site;
      core: CoreReader;
      query: Query;
      setStatus: (status: number) => void;
      submission: Submission | undefined;
      renderRequest: RenderRequest;
    }
    interface PageContext {
      /** Only on the page that the server rendered. */
      hydration?: Hydration;
    }
  }
}
