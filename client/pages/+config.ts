import type { Config } from 'vike/types';

export default {
  filesystemRoutingRoot: '/',
  // Pages stay on the server, which leaves +client.ts as the browser's only entry.
  meta: { Page: { env: { server: true, client: false } } },
  // So that the script does not wait for a streamed page's last block.
  injectScriptsAt: 'HTML_STREAM',
} satisfies Config;
