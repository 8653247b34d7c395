// The service worker. It holds the door's page and files, and never an answer of the API. It is built as a plain
// script, and so imports nothing.

/** Put before this script by the build, so that new files make a new worker. */
declare const DOOR_BUILD: { version: string; page: string; script: string; files: string[] };

type Lasting = { waitUntil: (work: Promise<unknown>) => void };
type Events = {
  install: Lasting;
  activate: Lasting;
  message: Lasting;
  fetch: { request: Request; respondWith: (answer: Promise<Response>) => void };
};
// The DOM's types, which the rest of the client needs, cannot be loaded beside a worker's.
declare const self: {
  addEventListener: <Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) => void;
  skipWaiting: () => Promise<void>;
  clients: { claim: () => Promise<void> };
};

const { version, page, script, files } = DOOR_BUILD;
const cacheName = `door-${version}`;

/** All or nothing: on a failure the browser keeps the worker that it has. */
async function install(): Promise<void> {
  const answer = await fetch(page, { cache: 'no-store' });
  // During an upgrade, the page may come from a server of another version.
  if (!answer.ok || !(await answer.clone().text()).includes(script)) throw new Error('The page is of another version');
  const cache = await caches.open(cacheName);
  await cache.addAll(files);
  await cache.put(page, answer);
  await self.skipWaiting();
}

/** The version before stays, for a screen that is still open and has yet to load its code reader. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith('door-') && name !== cacheName);
  const previous = await Promise.all(others.map((name) => caches.match(page, { cacheName: name, ignoreVary: true })));
  const spared = previous.findLastIndex(Boolean);
  await Promise.all(others.filter((_, index) => index !== spared).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The cache comes first, so that a signal that hangs delays nothing. */
async function answerFrom(key: string, request: Request, options?: MultiCacheQueryOptions): Promise<Response> {
  return (await caches.match(key, { ...options, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate' && `${pathname}/`.startsWith(`${page}/`))
    event.respondWith(answerFrom(page, request, { cacheName }));
  else if (pathname.startsWith('/assets/')) event.respondWith(answerFrom(request.url, request));
});

// oxlint-disable-next-line unicorn/require-module-specifiers -- makes `self` this file's own
export {};
