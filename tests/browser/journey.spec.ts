import { expect, test } from '#tests/harness/browser.ts';
import { button, fillAndSettle, openForm, outcomeOf, registrationCard, visit } from '#tests/harness/event-pages.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, viewport: { width: 390, height: 800 } });
    const open = (page, url) => (javaScriptEnabled ? visit(page, url) : page.goto(url));

    async function confirm(page, mail) {
      await open(page, mail.link('/events/confirm/'));
      if (!javaScriptEnabled) await button(page, 'Confirm my registration').click();
      await expect(page.getByRole('heading', { name: 'Registration Confirmed!' })).toBeVisible();
    }

    test('a visitor registers for a published event, confirms by mail and later cancels', async ({ page, stack }) => {
      const event = await stack.publishEvent({ max_participants: 10, body: 'Bring a **laptop**.' });
      const email = uniqueEmail();

      await open(page, `/events/${event.slug}`);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(event.title);
      await expect(page.getByText('Bring a laptop.')).toBeVisible();
      const form = await openForm(page);
      await fillAndSettle(form, { email, name: '陈伟', phone: '+62 812-3456-7890' });
      await button(form, 'Register').click();

      await expect(outcomeOf(page)).toContainText('Registration Successful!');
      await expect(outcomeOf(page)).toContainText(`A confirmation email has been sent to ${email}.`);
      if (javaScriptEnabled) await button(page, 'Great!').click();
      await expect(form.getByLabel('Full Name')).toBeHidden();
      await expect(form).toContainText('9 of 10 slots available');

      const request = await stack.mailbox.waitFor(email, { subject: /^Confirm your registration/ });
      expect(request.text).not.toContain('陈伟');
      await confirm(page, request);
      await expect(page.getByRole('definition')).toContainText([event.title, 'WIB', 'Jakarta', 'Confirmed']);
      await expect(page.getByRole('link', { name: 'Add to calendar' })).toHaveAttribute('href', /\.ics$/);

      const confirmed = await stack.mailbox.waitFor(email, { subject: /^You are confirmed/ });
      expect(confirmed.text).toContain('陈伟');
      await open(page, confirmed.link('/events/cancel/'));
      await expect(page.getByRole('heading', { name: 'Cancel your registration?' })).toBeVisible();
      await page.getByRole('link', { name: 'Keep my seat' }).click();
      await expect(registrationCard(page)).toContainText('9 of 10 slots available');

      await open(page, confirmed.link('/events/cancel/'));
      await button(page, 'Cancel my registration').click();
      await expect(page.getByRole('heading', { name: 'Registration Cancelled' })).toBeVisible();
      await open(page, `/events/${event.slug}`);
      await expect(registrationCard(page)).toContainText('10 of 10 slots available');
    });

    test('a freed seat goes to the first in line, and the second can leave the list', async ({ page, stack }) => {
      const event = await stack.publishEvent({ max_participants: 1, waitlist: true });
      const holder = await stack.register(event.id);
      const [first, second] = [uniqueEmail(), uniqueEmail()];

      for (const email of [first, second]) {
        await open(page, `/events/${event.slug}`);
        await expect(button(registrationCard(page), 'Fully Booked')).toBeDisabled();
        const form = await openForm(page, 'Join the waiting list');
        await fillAndSettle(form, { email });
        await button(form, 'Join the waiting list').click();
        await expect(outcomeOf(page)).toContainText('You are on the waiting list');
      }

      await open(page, (await stack.mailbox.waitFor(holder.email)).link('/events/cancel/'));
      await button(page, 'Cancel my registration').click();
      await confirm(page, await stack.mailbox.waitFor(first, { subject: /^A seat is free/ }));

      await open(page, (await stack.mailbox.waitFor(second)).link('/events/cancel/'));
      await button(page, 'Leave the waiting list').click();
      await expect(page.getByRole('heading', { name: 'You have left the waiting list' })).toBeVisible();
    });

    test('someone already registered is warned, and can have the mail sent again', async ({
      page,
      stack,
      expectConsoleError,
    }) => {
      if (!javaScriptEnabled) expectConsoleError(/status of 409/);
      const { body } = await stack.api('/api/events/cloud-security-meetup');
      const { email } = await stack.register(body.data.id);
      await stack.mailbox.waitFor(email);

      await open(page, '/events/cloud-security-meetup');
      const form = await openForm(page);
      await fillAndSettle(form, { email: email.toUpperCase() });
      if (!javaScriptEnabled) await button(form, 'Register').click();
      await expect(form.locator('[lang=id]')).toHaveText('Email ini sudah terdaftar untuk event ini');

      await button(form, 'Send the email again').click();
      await expect(form.getByText('We have sent the email again.')).toBeVisible();
      await expect(form.getByLabel('Full Name')).toHaveValue('Sari Dewi');
      await expect.poll(async () => (await stack.mailbox.to(email)).length).toBe(2);

      await fillAndSettle(form, { email: uniqueEmail() });
      await expect(button(form, 'Register')).toBeEnabled();
      await form.getByLabel('Business Email').press('Enter');
      await expect(outcomeOf(page)).toContainText('Registration Successful!');
    });
  });
}
