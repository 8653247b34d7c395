import type { Config } from 'vike/types';

export default {
  filesystemRoutingRoot: '/',
  clientRouting: true,
  hydrationCanBeAborted: true,
  passToClient: ['hydration'],
} satisfies Config;
