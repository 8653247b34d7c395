import { expect, test } from 'vitest';
import type { Stack } from '#tests/harness/stack.ts';
import { dayIn, eventText, folderWith, operator, publish, slugsOf } from './staff.ts';

async function listed(stack: Stack, slug: string) {
  return (await operator(stack, 'GET', '/events')).body.data.find((event) => event.slug === slug);
}

export function eventTests(current: () => Stack): void {
  test('a starter file can be published as it is, and is never overwritten', async () => {
    const stack = current();
    const cwd = await folderWith(stack, {});
    await stack.cli(['events', 'new', 'Zero Trust: Day #1'], { cwd });
    const again = await stack.cli(['events', 'new', 'zero-trust-day-1.md'], { cwd });
    expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('exists already') });

    const { stdout } = await stack.cli(['events', 'publish', 'zero-trust-day-1.md'], { cwd });
    expect(stdout).toBe(`Published zero-trust-day-1: ${stack.env.PUBLIC_URL}/events/zero-trust-day-1\n`);
    expect((await stack.coreApi('/api/events/zero-trust-day-1')).body.data.title).toBe('Zero Trust: Day #1');
  });

  test("a time without a zone is in core's zone, not the command's", async () => {
    const stack = current();
    const folder = await folderWith(stack, { 'zoned.md': eventText() });
    await stack.cli(['events', 'publish', folder], { env: { TZ: 'America/New_York', SITE_TIME_ZONE: 'UTC' } });
    expect((await listed(stack, 'zoned')).event_date).toBe(`${dayIn(30)}T02:00:00.000Z`);
  });

  test('one bad file stops the whole folder, with every problem and no stack trace', async () => {
    const stack = current();
    const bad = eventText({ event_date: '03/04/2099 09:00', image: 'gone.jpg' });
    const { code, stdout, stderr } = await publish(stack, 'events', { 'a-good.md': eventText(), 'bad one.md': bad });
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringMatching(/bad one\.md:4: event_date: .*ambiguous/),
      expect.stringMatching(/bad one\.md:7: image: .*no such image/),
      'Nothing was published: 2 problems to mend.',
    ]);
    expect(await listed(stack, 'a-good')).toBeUndefined();
  });

  test('the API refuses a batch with one bad event, and names the field', async () => {
    const stack = current();
    const good = {
      slug: 'by-api',
      title: 'By API',
      description: '',
      event_type: 'offline',
      event_location: 'Jakarta',
      event_date: '2099-01-02T00:00:00Z',
      registration_deadline: '2099-01-01T00:00:00Z',
    };
    const faults = [
      [{ slug: 'active' }, 'events.1.slug'],
      [{ event_type: 'online' }, 'events.1.join_url'],
      [{ registration_deadline: '2099-02-01T00:00:00Z' }, 'events.1.registration_deadline'],
      [{ image_id: 'f'.repeat(32) }, 'image_id'],
    ] as const;
    for (const [fault, field] of faults) {
      const { status, body } = await operator(stack, 'POST', '/events', {
        events: [good, { ...good, slug: 'other', ...fault }],
      });
      expect([status, Object.keys(body.fields)[0]]).toEqual([400, field]);
    }
    expect(await listed(stack, 'by-api')).toBeUndefined();
  });

  test('republishing, unpublishing and cancelling say who is mailed, and a dry run changes nothing', async () => {
    const stack = current();
    const fields = { title: 'Busy Day', max_participants: 1, waitlist: true };
    await publish(stack, 'events', { 'busy.md': eventText(fields) });
    const { id } = (await stack.coreApi('/api/events/busy')).body.data;
    const attendee = await stack.register(id);
    const link = (await stack.mailbox.waitFor(attendee.email)).link('/events/confirm/');
    await stack.coreApi(`/api${new URL(link).pathname}`);
    const waiter = 'waiter@example.com';
    await stack.coreApi(`/api/events/${id}/waitlist`, {
      body: { fullname: 'Sari', business_email: waiter, company_organization: 'Contoh', job_title: 'CISO' },
    });
    expect((await stack.cli(['events', 'list'])).stdout).toMatch(
      /CONFIRMED +PENDING +WAITING +FREE\n[^]*^busy .* full +1 +0 +1 +0$/m,
    );

    const corrected = await publish(stack, 'events', { 'busy.md': eventText(fields, 'Corrected.') });
    expect(corrected.stdout).toContain('the text is changed\n  Nobody will be mailed.');

    const moved = { 'busy.md': eventText({ ...fields, event_location: 'Bandung', max_participants: 2 }) };
    const before = await listed(stack, 'busy');
    const planned = (await publish(stack, 'events', moved, '--dry-run')).stdout;
    expect(planned).toContain('event_location: "Jakarta" -> "Bandung"');
    expect(planned).toContain(`1 person would be mailed an updated invite:\n    ${attendee.email}`);
    expect(planned).toContain(`1 person would be mailed the offer of a seat:\n    ${waiter}`);
    expect((await stack.cli(['events', 'cancel', 'busy', '--dry-run'])).stdout).toContain('2 people would be mailed');
    expect(await listed(stack, 'busy')).toEqual(before);

    expect((await publish(stack, 'events', moved)).stdout).toContain('1 person will be mailed an updated invite.');
    const invites = async () =>
      (await stack.mailbox.to(attendee.email)).filter((mail) => mail.text.includes('Bandung'));
    await expect.poll(invites).not.toEqual([]);

    expect((await stack.cli(['events', 'unpublish', 'busy'])).stdout).toContain('2 registrations kept');
    expect((await stack.coreApi('/api/events/busy')).status).toBe(404);
    expect(slugsOf(await stack.coreApi('/api/events/active'))).not.toContain('busy');
    expect((await publish(stack, 'events', moved)).stdout).toContain('it is back on the site');
    expect(await listed(stack, 'busy')).toMatchObject({ state: 'full', confirmed: 1, pending: 1, waiting: 0 });

    expect((await stack.cli(['events', 'cancel', 'busy'])).stdout).toContain(
      '2 people will be mailed the cancellation.',
    );
    await stack.mailbox.waitFor(waiter, { subject: /cancel/i });
    expect((await stack.coreApi('/api/events/busy')).body.data.cancelled).toBe(true);
    expect((await operator(stack, 'POST', '/events/busy/cancel')).body).toMatchObject({
      already_cancelled: true,
      mailed: [],
    });
  });

  test('an unknown slug is an error that says where to look', async () => {
    const { code, stderr } = await current().cli(['events', 'cancel', 'nothing']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/There is no event "nothing".*events list.*\n$/)]);
  });
}
