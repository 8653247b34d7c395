import { afterAll, beforeAll, expect, test } from 'vitest';
import { daysFromNow } from '#tests/harness/content.ts';
import { type Stack, startStack } from '#tests/harness/stack.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';
import { getPage, postForm } from './web-under-test.ts';

const QUESTIONS = [
  { key: 'industry', label: 'Industry', type: 'choice', options: ['Banking', 'Retail'], required: true },
  { key: 'clouds', label: 'Clouds', type: 'choices', options: ['AWS', 'Azure'] },
  { key: 'sponsor', label: 'Share my details', type: 'consent' },
];

let stack: Stack;
beforeAll(async () => void (stack = await startStack({ mode: 'embedded', env: { SAMPLE_CONTENT: 'on' } })));
afterAll(() => stack.stop());

const typed = (id: number | string, more: Record<string, string> = {}) => ({
  intent: 'register',
  event_id: String(id),
  fullname: 'Sari Dewi',
  business_email: uniqueEmail(),
  company_organization: 'PT Contoh',
  job_title: 'CISO',
  ...more,
});
const tagsOf = (html: string, name: string) => html.match(new RegExp(`<input[^>]*name="${name}"[^>]*>`, 'g')) ?? [];

test('tells the time, for no cache to keep', async () => {
  const before = Date.now();
  const { headers, html } = await getPage(stack, '/api/time');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(JSON.parse(html).now).toSatisfy((now: number) => now >= before && now <= Date.now());
});

test('offers a reminder before the opening, and keeps a form that is posted too early', async () => {
  const { id, slug } = await stack.publishEvent({ registration_opens: daysFromNow(2) });
  const { html } = await getPage(stack, `/events/${slug}?form=register`);
  expect(html).toContain(`href="/api/events/${slug}/opening.ics"`);
  expect(tagsOf(html, 'fullname')).toEqual([]);
  expect((await getPage(stack, `/api/events/${slug}/opening.ics`)).html).toContain('BEGIN:VEVENT');

  const early = await postForm(stack, `/events/${slug}`, typed(id));
  expect(early.status).toBe(409);
  expect(early.html).toMatch(/>Registration for this event opens on \w+/);
  expect(tagsOf(early.html, 'fullname')[0]).toContain('value="Sari Dewi"');
});

test('names every fault of a plain post at once, keeps its answers, and stores them once mended', async () => {
  const { id, slug } = await stack.publishEvent({ questions: QUESTIONS });
  const refused = await postForm(stack, `/events/${slug}`, typed(id, { job_title: '', 'answers.clouds.1': 'Azure' }));
  expect(refused.status).toBe(400);
  for (const fault of ['>Job title is required<', '>Please choose one<']) expect(refused.html).toContain(fault);
  expect(tagsOf(refused.html, 'answers.clouds.1')[0]).toContain('checked');
  expect(tagsOf(refused.html, 'answers.sponsor')[0]).not.toContain('checked');

  const mended = typed(id, { 'answers.industry': 'Retail', 'answers.clouds.0': 'AWS', 'answers.clouds.1': 'Azure' });
  expect((await postForm(stack, `/events/${slug}`, mended)).status).toBe(303);
  const { stdout } = await stack.cli(['export', 'registrations', '--event', slug, '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ answers: { industry: 'Retail', clouds: ['AWS', 'Azure'] } }]);
});

test('keeps an unlisted approval event, and its venue, to those who have its address', async () => {
  const secret = { event_location: 'Ruang Rahasia', map_url: 'https://maps.example/rahasia' };
  const { id, slug } = await stack.publishEvent({ visibility: 'unlisted', approval: true, ...secret });
  const { html, headers } = await getPage(stack, `/events/${slug}?form=register`);
  expect([headers.get('x-robots-tag'), headers.get('referrer-policy')]).toEqual(['noindex', 'same-origin']);
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(html).toContain('>Shared with approved guests<');
  expect(html).not.toMatch(/rahasia|ld\+json|linkedin\.com\/sharing/i);
  expect(tagsOf(html, 'event_slug')[0]).toContain(`value="${slug}"`);
  for (const path of ['/events', '/sitemap.xml']) expect((await getPage(stack, path)).html).not.toContain(slug);

  expect((await postForm(stack, `/events/${slug}`, typed(id))).status).toBe(404);
  const sent = await postForm(stack, `/events/${slug}`, typed(id, { event_slug: slug }));
  expect((await getPage(stack, sent.headers.get('location') ?? '')).html).toContain('>We then review your request');
});

test('describes a hybrid event and its speakers to search engines, and shares it by plain links', async () => {
  const { html } = await getPage(stack, '/events/data-protection-forum');
  expect(JSON.parse(/ld\+json">(.+?)<\/script>/.exec(html)?.[1] ?? '')).toMatchObject({
    eventAttendanceMode: 'https://schema.org/MixedEventAttendanceMode',
    location: [{ '@type': 'Place', hasMap: expect.stringMatching(/^https:/) }, { '@type': 'VirtualLocation' }],
    performer: expect.arrayContaining([expect.objectContaining({ '@type': 'Person' })]),
  });
  expect(html).toContain(`share-offsite/?url=${encodeURIComponent(`${stack.url}/events/data-protection-forum`)}`);
  expect(html).not.toMatch(/ src="(?:https?:)?\/\//);
});

test('lists an event that is over among the past ones, and says so on its page', async () => {
  expect((await getPage(stack, '/api/past-events')).html).toContain('"cloud-posture-briefing"');
  const [upcoming, past] = (await getPage(stack, '/events')).html.split('<h2 id="past-events">');
  expect([upcoming, past].map((part) => part?.includes('/events/cloud-posture-briefing'))).toEqual([false, true]);
  const { html } = await getPage(stack, '/events/cloud-posture-briefing');
  expect(html).toMatch(/>This event has ended<.+>Its slides and recording have gone/);
});
