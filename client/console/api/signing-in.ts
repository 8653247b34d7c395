// What one tab tells another about signing in, since a mailed link opens a new one.
const DESTINATION = 'destination';
const REMEMBERED_FOR = 30 * 60_000;

/** Has a message whenever someone signs in or out in another tab. */
export const otherTabs = new BroadcastChannel('session');

export function rememberDestination(path: string): void {
  localStorage.setItem(DESTINATION, `${Date.now() + REMEMBERED_FOR} ${path}`);
}

/** A whole address, so that a path that starts with two slashes cannot name another site. */
export function destination(): string {
  const [until, path = ''] = localStorage.getItem(DESTINATION)?.split(' ') ?? [];
  return location.origin + (Number(until) > Date.now() && path.startsWith('/') ? path : '/');
}

/** By loading a page, so that nothing read for one person is shown to the next. */
export function leaveFor(address: string, news: 'signed in' | 'signed out'): void {
  localStorage.removeItem(DESTINATION);
  otherTabs.postMessage(news);
  location.replace(address);
}
