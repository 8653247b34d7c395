import type { SendMailOptions } from 'nodemailer';
import type { EventRow } from '#server/core/db/schema.ts';
import type { Letter } from '#server/core/mail/letter.ts';
import { letterHtml, letterText } from '#server/core/mail/write-letter.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';

const headers = { 'Auto-Submitted': 'auto-generated' };

function mailOf(site: Site, to: string, letter: Letter): SendMailOptions {
  return { to, headers, subject: letter.subject, text: letterText(letter, site), html: letterHtml(letter, site) };
}

export function signInMail(site: Site, to: string, url: string): SendMailOptions {
  return mailOf(site, to, {
    subject: `Sign in to the ${site.brandName} console`,
    heading: 'Your sign-in link',
    paragraphs: [
      'It works once, for 15 minutes from when it was asked for. Whoever has it can sign in as you, so do not forward it.',
    ],
    action: { label: 'Sign in', url },
    details: [{ label: 'Signs in as', value: to }],
    footnote: 'If you did not ask for this, there is nothing to do: nobody gets in without the link.',
  });
}

export function doorMail(
  site: Site,
  to: string,
  event: Pick<EventRow, 'title' | 'event_date'>,
  url: string,
): SendMailOptions {
  return mailOf(site, to, {
    subject: `Your link for the door: ${event.title}`,
    heading: 'Thank you for helping at the door',
    paragraphs: [
      'Open this on your phone before the event, while you have a signal. It then checks guests in even with none.',
      'It works until the event ends. Whoever has it can see the guest list, so do not forward it.',
    ],
    action: { label: 'Open the door screen', url },
    details: [
      { label: 'Event', value: event.title },
      { label: 'Starts', value: formatDate(event.event_date, site.timeZone) },
    ],
    footnote: 'You are getting this email because the organisers listed you as a volunteer.',
  });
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
