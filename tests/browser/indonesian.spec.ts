import { LINK_MESSAGES } from '#shared/catalogues.ts';
import { fill as fillIn } from '#shared/rules/fill.ts';
import { expect, test } from '#tests/harness/browser.ts';
import { button, ready, visit } from '#tests/harness/event-pages.ts';
import { uniqueEmail } from '#tests/harness/visitors.ts';

const START = new Date('2049-03-10T02:00:00Z');
const START_IN_WORDS = 'Rabu, 10 Maret 2049, 09.00 WIB';

async function fill(form, email) {
  await form.getByLabel('Nama Lengkap').fill('Sari Dewi');
  await form.getByLabel('Perusahaan/Organisasi').fill('PT Contoh');
  await form.getByLabel('Jabatan').fill('CISO');
  await form.getByLabel('Nomor Ponsel').fill('0812-3456-7890');
  await form.getByLabel('Email Kantor').fill(email);
}

test.use({ reducedMotion: 'reduce' });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with JavaScript' : 'without JavaScript', () => {
    test.use({ javaScriptEnabled, viewport: { width: 360, height: 800 } });
    const open = (page, url) => (javaScriptEnabled ? visit(page, url) : page.goto(url));

    test('someone who registers in Indonesian reads nothing else, from the form to the ticket', async ({
      page,
      stack,
      expectConsoleError,
    }) => {
      expectConsoleError(/status of 4/);
      const event = await stack.publishEvent({ event_date: START, max_participants: 1301 });
      const email = uniqueEmail();

      await open(page, `/id/events/${event.slug}`);
      await expect(page.getByRole('main')).toContainText(START_IN_WORDS);
      await expect(
        page.getByRole('heading', { level: 1 }).locator('xpath=ancestor-or-self::*[@lang][1]'),
      ).toHaveAttribute('lang', 'en');
      const form = page.getByRole('region', { name: 'Pendaftaran', exact: true });
      await button(form, 'Daftar Sekarang').click();
      await fill(form, email);
      await form.getByLabel('Nomor Ponsel').fill('12');
      await form.getByLabel('Nomor Ponsel').press('Enter');
      await expect(form).toContainText('Masukkan nomor telepon Indonesia yang valid');
      await form.getByLabel('Nomor Ponsel').fill('');
      await expect(button(form, 'Daftar')).toBeEnabled();
      await button(form, 'Daftar').click();
      await expect(page.getByText('Pendaftaran Berhasil!')).toBeVisible();
      await expect(form).toContainText('1.300 dari 1.301 kursi tersedia');

      const request = await stack.mailbox.waitFor(email, { subject: /^Konfirmasi pendaftaran Anda/ });
      expect(request.html).toContain('<html lang="id"');
      await open(page, request.link('/id/events/confirm/'));
      if (!javaScriptEnabled) await button(page, 'Konfirmasi pendaftaran').click();
      await expect(page.getByRole('heading', { name: 'Pendaftaran Terkonfirmasi!' })).toBeVisible();

      const confirmed = await stack.mailbox.waitFor(email, { subject: /^Pendaftaran Anda terkonfirmasi/ });
      expect(confirmed.text).toContain('Yth. Sari Dewi,');
      expect(confirmed.text).toContain(START_IN_WORDS);
      expect(confirmed.text).toContain('Tiket Anda');
      expect(confirmed.links.filter((link) => link.startsWith(stack.url) && !/\/id\b|\.png$/.test(link))).toEqual([]);
      const invite = confirmed.attachments.find(({ mimeType }) => mimeType === 'text/calendar');
      expect(invite.content.toString().replaceAll('\r\n ', '')).toContain(`/id/events/${event.slug}`);

      await open(page, confirmed.link('/id/events/cancel/'));
      await button(page, 'Batalkan pendaftaran').click();
      await expect(page.getByRole('heading', { name: 'Pendaftaran Dibatalkan' })).toBeVisible();
      await open(page, request.link('/id/events/confirm/'));
      if (!javaScriptEnabled) await button(page, 'Konfirmasi pendaftaran').click();
      await expect(page.getByRole('main')).toContainText(
        fillIn(LINK_MESSAGES.id.reasons.registration_cancelled, { event: event.title }),
      );
      await stack.mailbox.waitFor(email, { subject: /^Pendaftaran Anda dibatalkan/ });
    });

    test('a lead is stored with the Indonesian words that were agreed to', async ({ page, stack }) => {
      const email = uniqueEmail();
      await open(page, '/id/become-partner');
      const form = page.getByRole('form');
      await fill(form, email);
      await form.getByLabel('Pesan').fill('Kami ingin bermitra.');
      await form.getByRole('checkbox').check();
      await button(form, 'Kirim Pengajuan').click();
      await expect(page.getByText('Terima kasih atas tanggapan Anda')).toBeVisible();
      await expect(page).toHaveURL(/\/id\b/);

      const leads = await fetch(`${stack.coreUrl}/operator/leads?kind=partner`, {
        headers: { authorization: `Bearer ${stack.env.OPERATOR_TOKEN}` },
      });
      const lead = (await leads.json()).data.find((row) => row.email === email);
      expect(lead.consent_wording).toMatch(/^Saya setuju menerima/);
    });
  });
}

test('the switch leads to the same page, and the links there stay in its language', async ({ page }) => {
  await visit(page, '/news?page=2');
  await page.getByRole('banner').getByRole('link', { name: 'Bahasa Indonesia' }).click();
  await expect(page).toHaveURL(/\/id\/news\?page=2$/);
  const strays = await page
    .locator('a[href^="/"]:not([hreflang])')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')).filter((href) => !/^\/id\b/.test(href)));
  expect(strays).toEqual([]);
  await page.getByRole('banner').getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL(/\d\/news\?page=2$/);
});

test('on a phone, a time zone keeps its time', async ({ page, stack }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const event = await stack.publishEvent({
    event_date: START,
    registration_deadline: new Date('2049-02-23T02:00:00Z'),
  });
  await visit(page, `/id/events/${event.slug}`);
  const linesOfTime = await page.getByText('Selasa, 23 Februari 2049, 09.00 WIB').evaluate(({ firstChild: text }) => {
    const time = new Range();
    time.setStart(text, text.length - '09.00 WIB'.length);
    time.setEnd(text, text.length);
    return time.getClientRects().length;
  });
  expect(linesOfTime).toBe(1);
});

test.describe('a browser that prefers Indonesian', () => {
  test.use({ locale: 'id-ID' });

  test('stays on the English page, with an offer that shifts nothing and is made until it is closed', async ({
    page,
  }) => {
    const offer = page.getByRole('link', { name: 'Baca dalam Bahasa Indonesia' });
    await visit(page, '/id/privacy');
    await expect(page.locator('[data-offer]')).toBeHidden();

    await visit(page, '/privacy');
    await expect(offer).toHaveAttribute('href', '/id/privacy');
    const place = await page.getByRole('main').boundingBox();
    await button(page, 'Tutup').click();
    expect(await page.getByRole('main').boundingBox()).toEqual(place);
    await page.reload();
    await ready(page);
    await expect(offer).toBeHidden();
  });
});

for (const [path, own, other] of [
  ['/events/cloud-security-meetup', 'Full name is required', 'Nama lengkap wajib diisi'],
  ['/id/events/cloud-security-meetup', 'Nama lengkap wajib diisi', 'Full name is required'],
]) {
  test(`${path} loads no word of the other language`, async ({ page }) => {
    const loaded = [];
    page.on('response', (response) => {
      if (['document', 'script'].includes(response.request().resourceType())) loaded.push(response.text());
    });
    await visit(page, path);
    const everything = (await Promise.all(loaded)).join('\n');
    expect([everything.includes(own), everything.includes(other)]).toEqual([true, false]);
  });
}
