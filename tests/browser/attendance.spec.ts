import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import { confirmed } from '../integration/registrants.ts';

test.use({ stackOptions: { mode: 'real', console: true, env: { SAMPLE_CONTENT: 'off' } } });

test('a guest joins by their link, staff add a list and send certificates, and an employer verifies one', async ({
  page,
  stack,
  signInAs,
}) => {
  test.slow();
  const marketing = await signInAs('marketing');
  // Another origin, which a redirect from a form could not reach.
  const room = `${stack.consoleUrl}/events`;
  const event = await stack.publishEvent({ join_url: room, certificate_hours: 3 });
  const { email, mail } = await confirmed(stack, event.id);
  const other = `${event.slug}@example.com`;
  await marketing.call('POST', `/events/${event.slug}/guests`, { full_name: '林美', email: other, mail: false });
  const onSite = (link: string): string => stack.url + new URL(link).pathname;

  await page.goto(onSite(mail.link('/guest/')));
  await expect(page.getByRole('img', { name: 'The QR code of your ticket' })).toBeVisible();
  await expectAccessible(page);
  await stack.query(
    'update events set event_date = now(), end_date = null, registration_deadline = now() where id = $1',
    [event.id],
  );
  await page.goto(onSite(mail.link('/join/')));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Join the event' }).click();
  await expect(page).toHaveURL(room);

  await page.goto(`/events/${event.slug}/attendance`);
  const buffer = Buffer.from(`Name,User Email\nA,${email}\nB,${other}\nC,stranger@example.com`);
  await page.getByLabel('Choose a file').setInputFiles({ name: 'zoom.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('cell', { name: 'Already marked' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Mark 1 guest as having attended' }).click();
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.getByText('Hello Name of the Guest,')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download a sample PDF' }).click();
  expect((await download).suggestedFilename()).toBe('certificate.pdf');
  await page.getByRole('button', { name: 'Close' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Send a certificate to 1 person' }).click();
  await page.getByRole('button', { name: 'Respell: 林美' }).click();
  await page.getByLabel('Name on the certificate').fill('Lin Mei');
  await page.getByRole('button', { name: 'Send the certificate' }).click();
  await expect(page.getByText('2 certificates sent.')).toBeVisible({ timeout: 30_000 });

  await page.goto(onSite((await stack.mailbox.waitFor(other, { subject: 'certificate' })).link('/certificate/')));
  await expect(page.getByRole('heading', { name: 'This certificate is genuine' })).toBeVisible();
  await expect(page.getByText('Lin Mei')).toBeVisible();
  await expectAccessible(page);

  await page.goto(page.url().replace('/certificate/', '/id/certificate/'));
  const linesOfFirstWord = await page.getByText('Diterbitkan oleh', { exact: true }).evaluate(({ firstChild }) => {
    const word = new Range();
    word.setStart(firstChild!, 0);
    word.setEnd(firstChild!, 'Diterbitkan'.length);
    return word.getClientRects().length;
  });
  expect(linesOfFirstWord).toBe(1);
});
