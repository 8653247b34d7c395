import type { ReactNode } from 'react';
import { Helmet } from 'react-helmet-async';
import { DEFAULT_LANGUAGE, LANGUAGES, otherLanguage, type Language } from '#shared/language.ts';
import { SHARE_IMAGE } from '#shared/rules/media.ts';
import { usePageState } from './page-context.ts';
import { pageUrl, shareImageUrl, type JsonLd } from './structured-data.ts';

type SeoProps = {
  title: string;
  description: string;
  /** The canonical path, with any query. Defaults to the page's own path. */
  path?: string | undefined;
  image?: string | null | undefined;
  type?: 'website' | 'article';
  noindex?: boolean;
  jsonLd?: readonly JsonLd[];
};

const LOCALES: Record<Language, string> = { en: 'en_US', id: 'id_ID' };

/** JSON that cannot close the `<script>` element that holds it. */
function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', String.raw`\u003c`);
}

/** One per page, outside any secondary block: only the shell's tags reach `<head>`. */
export function Seo({ title, description, path, image, type = 'website', noindex, jsonLd }: SeoProps): ReactNode {
  const { site, language, location } = usePageState();
  const { pathname, holdsToken } = location;
  const indexed = !noindex && !holdsToken;
  const urlIn = (other: Language): string => pageUrl({ site, language: other }, path ?? pathname);
  const url = urlIn(language);
  return (
    <>
      <Helmet>
        <title>{title.includes(site.brandName) ? title : `${title} | ${site.brandName}`}</title>
        <meta name="description" content={description} />
        {indexed ? <link rel="canonical" href={url} /> : <meta name="robots" content="noindex" />}
        {indexed && <meta property="og:url" content={url} />}
        {indexed && LANGUAGES.map((each) => <link key={each} rel="alternate" hrefLang={each} href={urlIn(each)} />)}
        {indexed && <link rel="alternate" hrefLang="x-default" href={urlIn(DEFAULT_LANGUAGE)} />}
        <meta property="og:locale" content={LOCALES[language]} />
        <meta property="og:locale:alternate" content={LOCALES[otherLanguage(language)]} />
        <meta property="og:type" content={type} />
        <meta property="og:site_name" content={site.brandName} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={shareImageUrl(site, image)} />
        <meta property="og:image:width" content={String(SHARE_IMAGE.width)} />
        <meta property="og:image:height" content={String(SHARE_IMAGE.height)} />
        <meta name="twitter:card" content="summary_large_image" />
      </Helmet>
      {jsonLd?.map((item) => (
        <script
          key={item['@type']}
          type="application/ld+json"
          dangerouslySetInnerHTML={{ __html: scriptJson({ '@context': 'https://schema.org', ...item }) }}
        />
      ))}
    </>
  );
}
