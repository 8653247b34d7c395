import type { Article } from '#shared/contracts/answers.ts';
import { MESSAGES } from '#shared/catalogues.ts';
import { LANGUAGES, pathIn, type Language } from '#shared/language.ts';
import { PAGE_ROUTES } from '#shared/routes.ts';
import { excerpt } from '#shared/rules/excerpt.ts';
import { fill } from '#shared/rules/fill.ts';
import type { Site } from '#shared/site.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { elements, escapeXml, XML_DECLARATION } from '../http/xml.ts';

const MAX_SITEMAP_URLS = 50_000;
const FEED_EXCERPT_LENGTH = 300;
const SECURITY_TXT_DAYS = 180;

export const SECURITY_TXT_PATH = '/.well-known/security.txt';

type Listed = { slug: string; updated_at?: string };
export type ListedContent = { events: Listed[]; articles: Listed[] };

export function sitemap({ publicUrl }: Site, { events, articles }: ListedContent): string {
  const under = (section: string, items: Listed[]): { path: string; lastmod?: string | undefined }[] =>
    items.map(({ slug, updated_at }) => ({ path: `/${section}/${encodeURIComponent(slug)}`, lastmod: updated_at }));
  const pages = [
    ...PAGE_ROUTES.filter(({ template }) => !template.includes(':')).map(({ template }) => ({
      path: template,
      lastmod: undefined,
    })),
    ...under(
      'solutions',
      SOLUTION_SLUGS.map((slug) => ({ slug })),
    ),
    ...under('events', events),
    ...under('news', articles),
  ];
  return [
    XML_DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    // Each page names its twin itself, which would make this three times as long.
    ...pages
      .slice(0, MAX_SITEMAP_URLS / LANGUAGES.length)
      .flatMap(({ path, lastmod }) =>
        LANGUAGES.map((language) => `<url>${elements({ loc: publicUrl + pathIn(language, path), lastmod })}</url>`),
      ),
    '</urlset>\n',
  ].join('\n');
}

export function newsFeed({ publicUrl, brandName }: Site, language: Language, articles: Article[]): string {
  const words = MESSAGES[language].news;
  const urlOf = (path: string): string => publicUrl + pathIn(language, path);
  const items = articles.map((article) => {
    const link = urlOf(`/news/${encodeURIComponent(article.slug)}`);
    const fields = {
      title: article.title,
      link,
      guid: link,
      pubDate: new Date(article.publish_date).toUTCString(),
      category: article.category,
      // Readers take a description for HTML, so plain text is escaped once for that and once for XML.
      description: escapeXml(excerpt(article.content, FEED_EXCERPT_LENGTH)),
    };
    return `<item>${elements(fields)}</item>`;
  });
  return [
    XML_DECLARATION,
    '<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom"><channel>',
    elements({
      title: fill(words.feedTitle, { brand: brandName }),
      link: urlOf('/news'),
      description: fill(words.feedDescription, { brand: brandName }),
      language,
    }),
    `<atom:link href="${escapeXml(urlOf('/feed.xml'))}" rel="self" type="application/rss+xml"/>`,
    ...items,
    '</channel></rss>\n',
  ].join('\n');
}

export function robots({ publicUrl }: Site): string {
  const tokenPages = PAGE_ROUTES.filter((route) => route.holdsToken).map(({ template }) =>
    template.replace(/:\w+$/, ''),
  );
  const closed = ['/api/', ...LANGUAGES.flatMap((language) => tokenPages.map((path) => pathIn(language, path)))].map(
    (path) => `Disallow: ${path}`,
  );
  return ['User-agent: *', ...closed, '', `Sitemap: ${publicUrl}/sitemap.xml`, ''].join('\n');
}

/** RFC 9116. It expires at a midnight, so that replicas agree on its text. */
export function securityTxt({ contactEmail, contactPhone, publicUrl }: Site, now: Date): string {
  const expires = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate() + SECURITY_TXT_DAYS));
  return [
    `Contact: mailto:${encodeURI(contactEmail)}`,
    ...(contactPhone ? [`Contact: tel:${contactPhone.international}`] : []),
    `Expires: ${expires.toISOString()}`,
    // The format allows no web address but an https one.
    ...(publicUrl.startsWith('https:') ? [`Canonical: ${publicUrl}${SECURITY_TXT_PATH}`] : []),
    `Preferred-Languages: ${LANGUAGES.join(', ')}`,
    '',
  ].join('\n');
}
