// The site's languages, and where each is. Browser code imports this, so it holds no words.

export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'en';

export const isLanguage = (text: unknown): text is Language => LANGUAGES.some((language) => language === text);

export const otherLanguage = (language: Language): Language => (language === 'en' ? 'id' : 'en');

/** English keeps the plain address. Anything but a page of this site is left alone. */
export function pathIn(language: Language, path: string): string {
  if (language === DEFAULT_LANGUAGE || !/^\/(?!\/|api\/|media\/)/.test(path)) return path;
  return `/${language}${path.replace(/^\/(?=$|[?#])/, '')}`;
}

/** The reverse, for a path with no query. */
export function splitLanguage(path: string): { language: Language; path: string } {
  return path === '/id' || path.startsWith('/id/')
    ? { language: 'id', path: path.slice(3) || '/' }
    : { language: DEFAULT_LANGUAGE, path };
}
