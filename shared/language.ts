// The site's languages, and where each is. Browser code imports this, so it holds no words.

export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'en';

export const isLanguage = (text: unknown): text is Language => LANGUAGES.some((language) => language === text);

/** The `language` of a body or a query, which may be a tag such as `id-ID`. Any other is English, as it always was. */
export function languageOf(fields: unknown): Language {
  const given: unknown = typeof fields === 'object' && fields !== null && 'language' in fields ? fields.language : '';
  return typeof given === 'string' && /^\s*id(?:[-_]|\s*$)/i.test(given) ? 'id' : DEFAULT_LANGUAGE;
}

/** What a form sends. English says nothing, so that another core is sent only what it knows. */
export const withLanguage = (language: Language, fields: object = {}): object =>
  language === DEFAULT_LANGUAGE ? fields : { ...fields, language };

export const otherLanguage = (language: Language): Language => (language === 'en' ? 'id' : 'en');

/** Of a page, or of a read of the API. English keeps the plain address, and so do a file and another site. */
export function pathIn(language: Language, path: string): string {
  if (language === DEFAULT_LANGUAGE || !/^\/(?!\/|media\/)/.test(path)) return path;
  if (path.startsWith('/api/')) return `${path}${path.includes('?') ? '&' : '?'}language=${language}`;
  return `/${language}${path.replace(/^\/(?=$|[?#])/, '')}`;
}

/** The reverse, for a path with no query. */
export function splitLanguage(path: string): { language: Language; path: string } {
  return path === '/id' || path.startsWith('/id/')
    ? { language: 'id', path: path.slice(3) || '/' }
    : { language: DEFAULT_LANGUAGE, path };
}
