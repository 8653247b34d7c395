import { describe, expect, test } from 'vitest';
import type { SolutionPage } from '#client/content/solutions/solution-page.ts';
import { findPageRoute } from '#shared/routes.ts';
import { plainText } from '#shared/rules/excerpt.ts';
import { SOLUTION_SLUGS } from '#shared/solution-slugs.ts';
import { SOLUTION_PAGES } from './all-pages.ts';
import { SOLUTION_CATALOGUE } from './catalogue.ts';
import { SOLUTION_NAVIGATION } from './navigation.ts';

const pages = SOLUTION_SLUGS.map((slug) => SOLUTION_PAGES[slug]);

function passages(page: SolutionPage) {
  return [
    page.desc,
    page.heroAlt,
    ...page.highlights,
    page.challenge,
    page.challenge_desc,
    page.invitation,
    ...page.partner_info.flatMap(({ title, description }) => [title, description]),
    ...page.features.flatMap(({ title, alt, description }) => [title, alt, description]),
    ...page.faqs.flatMap(({ question, answer }) => [question, answer]),
  ];
}

const allCopy = [...pages.flatMap(passages), ...SOLUTION_CATALOGUE.map(({ snippet }) => snippet)];

test('the menu and the catalogue list the same 14 pages, under their own titles', () => {
  const expected = pages.map(({ url, title }) => [`/solutions/${url}`, title]);
  expect(pages.map(({ url }) => url)).toEqual(SOLUTION_SLUGS);
  expect(new Set(SOLUTION_SLUGS).size).toBe(14);
  expect(SOLUTION_NAVIGATION.map(({ url, title }) => [url, title])).toEqual(expected);
  expect(SOLUTION_CATALOGUE.map(({ link, title }) => [link, title])).toEqual(expected);
});

test.each(pages)('$url is a complete page', (page) => {
  expect(page.desc.length).toBeLessThanOrEqual(160);
  expect(page.partner_info.length).toBeGreaterThanOrEqual(3);
  expect(page.partner_info.length).toBeLessThanOrEqual(5);
  expect(page.features.length).toBeGreaterThanOrEqual(3);
  expect(new Set([page.url, ...page.related]).size).toBe(4);
});

test('most pages answer questions', () => {
  expect(pages.filter(({ faqs }) => faqs.length > 0).length).toBeGreaterThan(pages.length / 2);
});

test('no passage is used twice', () => {
  expect(allCopy.filter((text, index) => allCopy.indexOf(text) !== index)).toEqual([]);
});

test('the copy leaves the brand name to the settings', () => {
  expect(allCopy.filter((text) => /gardawan/i.test(text))).toEqual([]);
});

test('links in the copy lead to pages that exist', () => {
  const links = allCopy.flatMap((text) => text.match(/(?<=href=")[^"]+/g) ?? []);
  const exists = (link: string) =>
    link.startsWith('/solutions/')
      ? SOLUTION_NAVIGATION.some(({ url }) => url === link)
      : findPageRoute(link) !== undefined;
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !exists(link))).toEqual([]);
});

describe('figures', () => {
  const FIGURES = [
    ['multi-cloud-compliance', '150+ compliance frameworks'],
    ['multi-cloud-compliance', '100+ compliance templates'],
    ['vulnerability-management', '20+ vulnerability sources'],
    ['cloud-security-posture-management', '1300+ controls'],
    ['cloud-infrastructure-entitlement-management', '90-day window'],
    ['cloud-detection-and-response', '20+ integrations'],
    ['cloud-native-application-protection-platform', '50+ integrations'],
    ['ai-security-posture-management', '50+ AI tools'],
  ] as const;

  /** Digits that name a standard, a law, a status or a service, and so claim nothing. */
  const NAMES = /ISO 27001|SOC 2|Top 10|No\. 27 of 2022|200 OK|log4j|24\/7/g;

  test.each(FIGURES)('%s states "%s"', (slug, figure) => {
    expect(passages(SOLUTION_PAGES[slug]).join('\n')).toContain(figure);
  });

  test.each(pages)('$url states no figure but its own', (page) => {
    const numbersIn = (text: string) => new Set(text.match(/\d+[+%]?/g));
    const own = FIGURES.filter(([slug]) => slug === page.url).map(([, figure]) => figure);
    expect(numbersIn(plainText(passages(page).join(' ')).replaceAll(NAMES, ''))).toEqual(numbersIn(own.join(' ')));
  });
});
