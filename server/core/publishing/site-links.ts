import { unescape } from 'node:querystring';
import type { PageKind } from '#shared/contracts/source.ts';
import { splitLanguage } from '#shared/language.ts';
import { findPageRoute } from '#shared/routes.ts';
import { isSolutionSlug } from '#shared/solution-slugs.ts';
import { quoted, type Remark } from '../content/problem.ts';
import { isSiteFile } from '../content/text/fill-in.ts';
import type { Db } from '../db/schema.ts';
import { KINDS } from './pages.ts';

const OTHER_ADDRESSES = /^\/(?:(?:api|media|\.well-known)\/.+|feed\.xml|sitemap\.xml|robots\.txt|solutions)$/;

type Linking = { kind: PageKind; slug: string; sitePaths: ReadonlyMap<string, number> };

/** Notes on the links within the site that would be a 404. `coming` is the paths of what is published with this page. */
export async function deadSiteLinks(db: Db, page: Linking, coming: ReadonlySet<string>): Promise<Remark[]> {
  const base = `https://localhost/${page.kind}/${page.slug}`;
  const links = [...page.sitePaths].map(([href, line]) => {
    const { path } = splitLanguage(
      URL.canParse(href, base) ? new URL(href, base).pathname.replace(/(?<=.)\/$/, '') : href,
    );
    return { href, line, path, template: findPageRoute(path)?.template, slug: path.split('/')[2] ?? '' };
  });
  const live = new Set(coming);
  for (const kind of ['events', 'news'] as const) {
    const slugs = links.filter(({ template }) => template === `/${kind}/:slug`).map(({ slug }) => slug);
    if (slugs.length === 0) continue;
    const rows = await db
      .selectFrom(KINDS[kind].table)
      .select('slug')
      .where('published', '=', true)
      .where((eb) => eb('slug', '=', eb.fn.any(eb.val(slugs))))
      .execute();
    for (const { slug } of rows) live.add(`/${kind}/${slug}`);
  }
  return links
    .filter(({ path, template, slug }) => {
      if (template === '/solutions/:slug') return !isSolutionSlug(slug);
      if (template) return template.endsWith('/:slug') && !live.has(path);
      return !OTHER_ADDRESSES.test(path) && !isSiteFile(path);
    })
    .map(({ href, line }) => {
      const remedy = /\.\w{2,5}$/.test(href)
        ? 'Of files, only a PDF can be attached; for another site, begin with https://.'
        : 'For another site, begin with https://.';
      return { line, message: `The link to ${quoted(unescape(href))} leads to no page of this site. ${remedy}` };
    });
}
