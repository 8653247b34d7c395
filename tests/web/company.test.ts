import { describe, expect, test } from 'vitest';
import { getPage, webUnderTest } from './web-under-test.ts';

const DAY = 86_400_000;
const SECURITY_TXT = '/.well-known/security.txt';

const footerOf = (html: string): string => html.slice(html.indexOf('<footer'));

describe('with every contact set', () => {
  const site = webUnderTest({
    PUBLIC_URL: 'https://awan.example',
    BRAND_NAME: 'PT Awan Aman Nusantara',
    CONTACT_EMAIL: 'halo@awan.example',
    CONTACT_PHONE: '(021) 555-0100',
    CONTACT_WHATSAPP: '0812-3456-7890',
  });

  test('security.txt says whom to tell, and expires in under a year', async () => {
    const { status, headers, html } = await getPage(site.web, SECURITY_TXT);
    expect([status, headers.get('content-type')]).toEqual([200, 'text/plain; charset=utf-8']);
    expect(html.split('\n')).toEqual([
      'Contact: mailto:halo@awan.example',
      'Contact: tel:+62215550100',
      expect.stringMatching(/^Expires: \d{4}-\d\d-\d\dT00:00:00\.000Z$/),
      `Canonical: https://awan.example${SECURITY_TXT}`,
      'Preferred-Languages: en, id',
      '',
    ]);
    const daysAhead = (Date.parse(/Expires: (.+)/.exec(html)![1]!) - Date.now()) / DAY;
    expect(daysAhead).toBeGreaterThan(30);
    expect(daysAhead).toBeLessThan(365);
    expect(headers.get('cache-control')).toBe((await getPage(site.web, '/robots.txt')).headers.get('cache-control'));
  });

  test('a long name is marked for smaller type, and is there in full', async () => {
    expect((await getPage(site.web, '/privacy')).html).toContain(
      '<span data-long="true">PT Awan Aman Nusantara</span>',
    );
  });

  test.each(['/', '/become-partner'])('%s links the numbers beside its form and in its footer', async (path) => {
    const { html } = await getPage(site.web, path);
    for (const part of [html.slice(html.search(/id="\w+-form"/), html.indexOf('</main>')), footerOf(html)]) {
      expect(part).toMatch(/<a href="tel:\+62215550100">.*?\(021\) 555-0100<\/a>/);
      expect(part).toMatch(/<a href="https:\/\/wa\.me\/6281234567890">.*?WhatsApp 0812-3456-7890<\/a>/);
    }
  });
});

describe('with nothing set', () => {
  const site = webUnderTest();

  test('pages offer no number', async () => {
    const { status, html } = await getPage(site.web, '/');
    expect(status).toBe(200);
    expect(html).not.toMatch(/tel:|wa\.me|rather talk/);
  });

  test('security.txt has the address alone, and no link that is not https', async () => {
    const { html } = await getPage(site.web, SECURITY_TXT);
    expect(html.match(/^[\w-]+(?=:)/gm)).toEqual(['Contact', 'Expires', 'Preferred-Languages']);
  });
});
