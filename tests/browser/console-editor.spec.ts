import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, expectAccessible, test } from '#tests/harness/console-browser.ts';
import { registrationBody } from '#tests/harness/visitors.ts';
import { paragraph, run, wordDocument } from '#tests/harness/word-document.ts';
import { dayIn } from '#tests/publishing/staff.ts';

// Far from the site's zone, which is the one that counts.
test.use({ timezoneId: 'America/Los_Angeles' });

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const textOf = (page: Page): Locator => page.getByRole('textbox', { name: 'Text', exact: true });
const saved = (page: Page): Promise<void> => expect(page.getByText('Draft saved')).toBeVisible();

async function choose(page: Page, tool: string, name: string, buffer: Buffer): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, tool).click();
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function typeAtEndOf(page: Page, words: string, more: string): Promise<void> {
  await textOf(page).getByText(words).click();
  await page.keyboard.press('End');
  await page.keyboard.type(more);
}

test('marketing writes, previews, publishes, moves and cancels an event', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 4(?:00|09)/);
  const { call } = await signInAs('marketing');
  const png = await sharp({ create: { width: 600, height: 300, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const begun = { fields: { title: 'Cloud Forum' }, source: { format: 'markdown', text: '' } };
  await call('POST', '/events/cloud-forum/draft', { ...begun, version: 0, working_copy: 'a', counter: 1 });
  await page.goto('/events');
  await button(page, 'New event').click();
  await page.getByLabel('Title').fill('Cloud Forum');
  await button(page, 'Start the draft').click();
  await expect(page.getByRole('alert')).toContainText('Another event has this address');
  await expectAccessible(page);
  await page.getByLabel('Title').fill('Keys Day');
  await button(page, 'Start the draft').click();

  await textOf(page).click();
  await textOf(page).evaluate((editor, picture) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData(
      'text/html',
      `<b style="font-weight:normal" id="docs-internal-guid-1"><h2>Agenda</h2><p><span style="font-weight:700">Keys</span><span> first</span></p><p><img src="data:image/png;base64,${picture}" alt="Hall"></p><p><a href="#parking">Parking</a></p></b>`,
    );
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, png.toString('base64'));
  await expect(textOf(page).getByRole('img', { name: 'Hall' })).toHaveJSProperty('naturalWidth', 600);
  await page.keyboard.press('Enter');
  await choose(page, 'Word document', 'More.docx', await wordDocument(paragraph(run('From Word', '<w:i/>'))));
  await expect(textOf(page)).toContainText('From Word');
  await page.keyboard.press('Enter');
  await choose(
    page,
    'PDF',
    'Slides.pdf',
    Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\nstartxref\n9\n%%EOF\n'),
  );
  await expect(textOf(page).getByRole('link', { name: 'Slides.pdf' })).toBeVisible();
  await textOf(page)
    .getByText('Parking')
    .evaluate(
      (words, bytes) => {
        words.scrollIntoView({ block: 'center', behavior: 'instant' });
        const [dataTransfer, { x, y }] = [new DataTransfer(), words.getBoundingClientRect()];
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'Map.png'));
        words.dispatchEvent(
          new DragEvent('drop', { dataTransfer, clientX: x + 1, clientY: y + 5, bubbles: true, cancelable: true }),
        );
      },
      [...png],
    );
  await expect(textOf(page).locator('img[src^="/api/files/"]')).toHaveCount(2);
  await choose(page, 'Choose a cover', 'cover.png', png);
  await expect(page.getByRole('img', { name: 'The cover' })).toBeVisible();

  await button(page, 'Publish…').click();
  await expect(page.getByLabel('Starts')).toBeFocused();
  await expect(page.getByLabel('Starts')).toHaveAccessibleDescription('Fill this in before publishing.');
  await expectAccessible(page);
  await page.getByLabel('Starts').fill(`${dayIn(30)}T09:00`);
  await page.getByLabel('Registration closes').fill(`${dayIn(29)}T17:00`);
  await page.getByLabel('Venue').fill('Hall A');

  const opening = page.context().waitForEvent('page');
  await button(page, 'Preview').click();
  await expect((await opening).getByRole('heading', { name: 'Agenda' })).toBeVisible();
  await (await opening).close();
  await button(page, 'Publish…').click();
  await expect(page.getByRole('dialog')).toContainText('"#parking" leads nowhere');
  await button(page, 'Publish').click();
  await expect(page.getByText('No changes')).toBeVisible();
  const { fields, source } = (await call('GET', '/events/keys-day/source')).body;
  expect(fields.event_date).toBe(`${dayIn(30)}T02:00:00.000Z`);
  expect(source.text).toMatch(
    /^## Agenda\n\n\*\*Keys\*\* first\n\n!\[Hall\]\(picture-\w+\.webp\)\n\n.*\*From Word\*.*\]\(slides-\w+\.pdf\)/s,
  );

  const { id } = (await stack.coreApi('/api/events/keys-day')).body.data;
  expect((await stack.register(id)).body.status).toBe(true);
  await page.getByLabel('Venue').fill('Hall B');
  await button(page, 'Publish…').click();
  await expect(page.getByRole('dialog')).toContainText('The place was Hall A and is now Hall B.');
  await expectAccessible(page);
  await button(page, 'Publish and mail 1 person').click();
  await expect(page.getByText('No changes')).toBeVisible();

  await button(page, 'Take it down').click();
  await expect(button(page, 'Bring it back…')).toBeVisible();
  await button(page, 'Undo').last().click();
  await expect(button(page, 'Publish…')).toBeVisible();
  await button(page, 'Cancel the event').click();
  await button(page, 'Cancel the event and mail 1 person').click();
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();

  await signInAs('sales');
  await page.goto('/events?q=keys&state=cancelled');
  await expect(page.getByRole('link', { name: 'Keys Day' })).toHaveAttribute('href', '/events/keys-day/guests');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(button(page, 'New event')).toHaveCount(0);
});

test('no text is lost to a dead connection, a reload, a colleague or an ended session, and none is rewritten', async ({
  page,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 40[19]|ERR_FAILED/);
  const colleague = await signInAs('marketing');
  await signInAs('marketing');
  const text = (middle: string): string =>
    `Setext\n------\n\n* __one__\n* two[^1]\n\n${middle}\n\n<!-- keep -->\n\n[^1]: A note.`;
  const fields = { title: 'Rotation', category: 'Notes', publish_date: '2020-01-01T00:00:00Z' };
  const source = (middle: string) => ({ format: 'markdown', text: text(middle) });
  await colleague.call('POST', '/news', { articles: [{ slug: 'rotation', ...fields, source: source('Middle') }] });
  const stored = async () => (await colleague.call('GET', '/news/rotation/editing')).body;

  await page.goto('/news/rotation');
  await textOf(page).getByText('Middle').click();
  await expect(page.getByText('No changes')).toBeVisible();
  await page.route('**/draft', (route) => route.abort());
  await typeAtEndOf(page, 'Middle', ' offline');
  await expect(page.getByText('kept in this browser')).toBeVisible();
  await page.goto('about:blank');
  await page.unroute('**/draft');
  await page.goto('/news/rotation');
  await saved(page);
  const { draft, page: live } = await stored();
  expect([draft.source.text, live.source.text]).toEqual([text('Middle offline'), text('Middle')]);

  await colleague.call('POST', '/news/rotation/draft', {
    fields,
    source: source('Theirs'),
    version: 1,
    working_copy: 'c',
    counter: 1,
    replaces: draft.id,
  });
  await typeAtEndOf(page, 'Middle offline', '.');
  await expect(page.getByLabel('Their text')).toHaveValue(text('Theirs'));
  await expectAccessible(page);
  await button(page, 'Go on with mine').click();
  await saved(page);
  const aside = (await colleague.call('GET', '/news?status=all')).body.data.find(
    ({ title }) => title === 'Rotation (set aside)',
  );
  expect((await colleague.call('GET', `/news/${aside.slug}/source`)).body.source.text).toBe(text('Theirs'));

  await page.getByLabel('Publish date').fill(`${dayIn(5)}T08:00`);
  await button(page, 'Publish…').click();
  await button(page, 'Schedule').click();
  await expect(page.getByText('No changes')).toBeVisible();
  expect(await stored()).toMatchObject({ draft: null, page: { source: source('Middle offline.') } });

  await button(page, 'Versions').click();
  await expect(page.getByRole('row').last()).toContainText(colleague.email);
  await button(page, 'Restore version 1').click();
  await saved(page);
  expect((await stored()).draft.source.text).toBe(text('Middle'));
  await button(page, 'Discard the draft').click();
  await button(page, 'Discard the draft for good').click();
  await expect(textOf(page)).toContainText('Middle offline.');
  expect((await stored()).draft).toBeNull();

  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await button(page, 'Source').click();
  await page.getByLabel('The text as Markdown').fill('Signed out');
  await expect(page.getByRole('dialog')).toContainText('Your session has ended');
  await page.context().addCookies(cookies);
  await button(page, 'I have signed in').click();
  await button(page, 'Duplicate').click();
  await button(page, 'Start the copy').click();
  await expect(page).toHaveURL('/news/rotation-copy');
  await expect(textOf(page)).toHaveText('Signed out');
  expect((await stored()).draft.source.text).toBe('Signed out');
});

test('marketing makes a private hybrid event with questions, a speaker and slides', async ({
  page,
  stack,
  signInAs,
  expectConsoleError,
}) => {
  expectConsoleError(/status of 400/);
  const { call } = await signInAs('marketing');
  const fields = {
    title: 'Bank Table',
    event_type: 'offline',
    event_location: 'Hall A',
    event_date: `${dayIn(30)}T02:00:00Z`,
    registration_deadline: `${dayIn(29)}T02:00:00Z`,
  };
  const source = { format: 'markdown', text: 'Dinner.' };
  await call('POST', '/events/bank-table/draft', { fields, source, version: 0, working_copy: 'a', counter: 1 });
  await page.goto('/events/bank-table');
  const unfold = (name: string): Promise<void> => page.getByRole('heading', { name }).click();
  const row = (name: string): Locator => page.getByRole('group', { name, exact: true });

  await unfold('Who may come');
  await page.getByLabel('Unlisted').check();
  await page.getByLabel('Approve each request').check();
  await page.getByLabel('Blocked domains').fill('@Rival.example, other.example\n\n');
  await button(page, 'Make it hard to guess').click();
  await button(page, 'Move the draft').click();
  await expect(page).toHaveURL(/bank-table-[0-9a-f]{16}$/);
  const slug = page.url().split('/').at(-1);

  await page.getByLabel('Kind of event').selectOption('In person and online');
  await unfold('Opening and holds');
  await page.getByLabel('Length of a hold').selectOption('2 hours');
  await unfold('Questions');
  await button(page, 'Add a question').click();
  await page.keyboard.type('Share with the sponsor');
  await row('Question 1').getByLabel('Kind of answer').selectOption('A consent');
  await button(page, 'Add a question').click();
  await page.keyboard.type('Industry');
  await row('Question 2').getByLabel('Kind of answer').selectOption('One choice');
  await page.getByLabel('Choices', { exact: true }).fill('Banking\n\nbanking');
  await button(page, 'Move question 2 up').press('Enter');
  await expect(button(page, 'Move question 1 down')).toBeFocused();
  await unfold('Speakers and partners');
  await button(page, 'Add a speaker').click();
  const png = await sharp({ create: { width: 90, height: 90, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await choose(page, 'Choose a photo', 'a.png', png);
  await expect(page.getByRole('img', { name: 'The photo' })).toBeVisible();
  await unfold('Afterwards');
  await button(page, 'Add a material').click();
  await page.keyboard.type('Slides');
  await choose(page, 'Choose a PDF', 'a.pdf', Buffer.from('%PDF-1.4\n2 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n'));
  await expect(page.getByRole('link', { name: 'Download the PDF' })).toBeVisible();

  // Half-filled rows outlast a reload, and their groups unfold to show what is wrong.
  await saved(page);
  await page.reload();
  await button(page, 'Publish…').click();
  await expect(page.getByLabel('Link to join')).toBeFocused();
  await expect(page.getByLabel('Choices', { exact: true })).toHaveAccessibleDescription(/“banking” is there twice/);
  await expect(row('Speaker 1').getByLabel('Name')).toHaveAccessibleDescription('Fill this in before publishing.');
  await expectAccessible(page);
  await page.getByLabel('Link to join').fill('https://meet.example/a');
  await page.getByLabel('Choices', { exact: true }).fill('Banking\nRetail\n');
  await row('Speaker 1').getByLabel('Name').fill('Architect');
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
  await button(page, 'Publish…').click();
  await button(page, 'Publish').click();
  await expect(page.getByText('No changes')).toBeVisible();
  const stored = async () => (await call('GET', `/events/${slug}/source`)).body.fields;
  expect(await stored()).toMatchObject({
    join_url: 'https://meet.example/a',
    hold: 7200,
    blocked_domains: ['rival.example', 'other.example'],
    questions: [
      { key: 'industry', options: ['Banking', 'Retail'] },
      { key: 'share_with_the_sponsor', type: 'consent' },
    ],
    speakers: [{ name: 'Architect', photo_id: expect.any(String) }],
    materials: [{ label: 'Slides', file_id: expect.any(String) }],
  });

  // A reworded question keeps its key, and a new one never gets the key of one that was answered.
  const { id } = (await stack.coreApi(`/api/events/${slug}`)).body.data;
  await stack.coreApi(`/api/events/${id}/register?slug=${slug}`, {
    body: registrationBody({ answers: { industry: 'Retail' } }),
  });
  await unfold('Questions');
  await row('Question 2').getByLabel('What they agree to').fill('Share with our sponsor');
  await button(page, 'Remove question 1').click();
  await button(page, 'Add a question').click();
  await page.keyboard.type('Industry');
  await button(page, 'Publish…').click();
  await expect(page.getByRole('dialog')).toContainText('"Industry" is removed. No answer is lost');
  await button(page, 'Publish').click();
  await expect(page.getByText('No changes')).toBeVisible();
  expect((await stored()).questions).toMatchObject([{ key: 'share_with_the_sponsor' }, { key: 'industry_2' }]);

  await page.goto('/events?q=bank-table');
  await expect(page.getByRole('row', { name: /Bank Table/ })).toContainText(/Unlisted\s*By approval/);
});
