import { expect, test } from 'vitest';
import type { Stack } from '#tests/harness/stack.ts';
import { eventText, operator, publish, slugsOf } from './staff.ts';

export function sampleTests(current: () => Stack): void {
  test('show every state of an event, dated from today, with covers', async () => {
    const stack = current();
    const events = JSON.parse((await stack.cli(['events', 'list', '--json'])).stdout);
    expect(Object.fromEntries(events.map((event) => [event.slug, [event.state, event.free]]))).toEqual({
      'cloud-security-day': ['open', 120],
      'kubernetes-hardening-workshop': ['open', 3],
      'ciso-roundtable': ['full', 0],
      'cloud-security-meetup': ['open', null],
      'attack-path-webinar': ['open', 500],
      'incident-response-drill': ['closed', expect.any(Number)],
    });
    const articles = (await stack.coreApi('/api/blog?limit=50')).body.data;
    expect(articles.length).toBeGreaterThanOrEqual(14);
    expect(articles.filter((article) => !article.image)).toEqual([]);
    expect((await stack.coreApi('/api/blog_category')).body.data).toHaveLength(4);
  });

  test('give up their placeholder seats to a real event that takes the slug', async () => {
    const stack = current();
    await publish(stack, 'events', { 'ciso-roundtable.md': eventText({ max_participants: 5 }) });
    expect((await stack.coreApi('/api/events/ciso-roundtable')).body.data.available_slots).toBe(5);
  });

  test('are removed for good, without real content or a real registration', async () => {
    const stack = current();
    const { id } = (await stack.coreApi('/api/events/cloud-security-day')).body.data;
    expect((await stack.register(id)).status).toBe(200);

    const { stdout } = await stack.cli(['samples', 'remove']);
    expect(stdout).toContain('Removed 4 sample events');
    expect(stdout).toContain('cloud-security-day is unpublished rather than deleted');
    await stack.core.restart();

    expect(slugsOf(await stack.coreApi('/api/events/active'))).toEqual(['ciso-roundtable']);
    expect((await operator(stack, 'GET', '/news')).body.data).toEqual([]);
    expect((await operator(stack, 'GET', '/events')).body.data).toContainEqual(
      expect.objectContaining({ slug: 'cloud-security-day', state: 'unpublished', pending: 1 }),
    );
  });
}
