import { pathIn, type Language } from '#shared/language.ts';
import { shareImagePath } from '#shared/rules/media.ts';
import type { Site } from '#shared/site.ts';

export type JsonLd = { '@type': string } & Record<string, unknown>;

const DEFAULT_SHARE_IMAGE = '/share/default.png';

export function absoluteUrl(site: Site, pathOrUrl: string): string {
  return pathOrUrl.startsWith('/') ? `${site.publicUrl}${pathOrUrl}` : pathOrUrl;
}

export type Reader = { site: Site; language: Language };

export const pageUrl = ({ site, language }: Reader, path: string): string => site.publicUrl + pathIn(language, path);

export function shareImageUrl(site: Site, image?: string | null): string {
  return absoluteUrl(site, image ? (shareImagePath(image) ?? image) : DEFAULT_SHARE_IMAGE);
}

export function organization(site: Site): JsonLd {
  return {
    '@type': 'Organization',
    name: site.brandName,
    url: site.publicUrl,
    logo: absoluteUrl(site, '/icon-512.png'),
    email: site.contactEmail,
    address: site.officeAddress,
  };
}

export function breadcrumbs(reader: Reader, trail: readonly { name: string; path: string }[]): JsonLd {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: pageUrl(reader, path),
    })),
  };
}
