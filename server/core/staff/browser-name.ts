// In order, since each claims to be those after it too.
const BROWSERS = { Edge: /Edg\w*\//, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Macintosh/, Linux: /Linux|X11/ };

/** Enough to tell one person's sessions apart, and nothing that a caller chose the words of. */
export function browserName(userAgent = ''): string {
  const among = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(userAgent))?.[0];
  return [among(BROWSERS) ?? 'A browser', among(SYSTEMS)].filter(Boolean).join(' on ');
}
