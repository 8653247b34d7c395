import { fail } from 'k6';
import http from 'k6/http';
import { BASE_URL } from './settings.ts';

/** The path of every page that the site lists for search engines. */
export function listPages(): string[] {
  const { body } = http.get(`${BASE_URL}/sitemap.xml`, { responseType: 'text' });
  const paths = Array.from((body ?? '').matchAll(/<loc>https?:\/\/[^/<]+([^<]*)<\/loc>/g), (match) => match[1] || '/');
  if (paths.length === 0) fail(`${BASE_URL}/sitemap.xml lists no pages. Check BASE_URL.`);
  return paths;
}

export function anyOf(paths: string[]): string {
  return paths[Math.floor(Math.random() * paths.length)] ?? '/';
}
