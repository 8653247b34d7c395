import type { SendMailOptions } from 'nodemailer';
import type { Letter } from '#server/core/mail/letter.ts';
import { letterHtml, letterText } from '#server/core/mail/write-letter.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import type { Site } from '#shared/site.ts';

const headers = { 'Auto-Submitted': 'auto-generated' };

export function signInMail(site: Site, to: string, url: string): SendMailOptions {
  const letter: Letter = {
    subject: `Sign in to the ${site.brandName} console`,
    heading: 'Your sign-in link',
    paragraphs: [
      'It works once, for 15 minutes from when it was asked for. Whoever has it can sign in as you, so do not forward it.',
    ],
    action: { label: 'Sign in', url },
    details: [{ label: 'Signs in as', value: to }],
    footnote: 'If you did not ask for this, there is nothing to do: nobody gets in without the link.',
  };
  return { to, headers, subject: letter.subject, text: letterText(letter, site), html: letterHtml(letter, site) };
}

export function testMail(settings: Settings, to: string): SendMailOptions {
  return {
    to,
    replyTo: settings.CONTACT_EMAIL,
    headers,
    subject: `A test mail from ${settings.BRAND_NAME}`,
    text: 'This was sent with the same settings as the site’s other mail. There is nothing to do.\n',
  };
}
