import type { Plugin } from 'vite';

// Each takes in all that it imports, but for what a group before it has.
const GROUPS = [
  ['behaviours', /client[/\\](?:behaviours[/\\](?!carousel)|islands[/\\]loader)/],
  // Apart, it is minified better.
  ['react', /node_modules[/\\](?:react|react-dom|scheduler)[/\\]/],
  ['islands', /client[/\\](?:forms[/\\]|islands[/\\]hydrate|ui[/\\]badge)|(?:api-paths|shown-dates|event-state)\.ts$/],
  ['sign-up', /features[/\\]events[/\\]registration[/\\](?!mail-again)/],
] as const;

/** Each file is gzipped alone, so many small ones weigh more. What several islands share is gathered into a few. */
export function islandChunks(): Plugin {
  const groups = GROUPS.map(([name, test], place) => ({ name, test, priority: 1 + GROUPS.length - place }));
  return {
    name: 'island-chunks',
    apply: 'build',
    configEnvironment: (environment) =>
      environment === 'client' ? { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } : undefined,
  };
}
