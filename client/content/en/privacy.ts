import type { Intro, PageMeta, Point } from '../shapes.ts';

// This page is a statement of what the code does. Change it whenever the site stores or sends something new.

const meta: PageMeta = {
  title: 'Privacy',
  description:
    'What this site stores when you register for an event, send a form or read a page, where it goes, and how to have it erased.',
};

const opening: Required<Intro> = {
  eyebrow: 'Your information',
  title: 'Privacy',
  text: 'What this site stores, where it goes, and how to have it erased.',
};

const sections: { id: string; title: string; items: Point[] }[] = [
  {
    id: 'what-you-send',
    title: 'What you send us',
    items: [
      {
        title: 'Event registrations and waiting lists',
        text: 'Your name, business email, company, job title and, if you give it, your phone number. With them we keep the event, the time, the language you used, the status of your place, and any change made to it. If we invite you, or a colleague offers you their seat, we keep your address for that purpose.',
      },
      {
        title: 'Answers and consents',
        text: 'Your answers to an event’s questions. With each consent we keep its exact wording, and when you gave or withdrew it. You can change an answer or withdraw a consent on your own page, from the link in our email.',
      },
      {
        title: 'Attendance and certificates',
        text: 'We note when you are checked in at the door, press the button of your personal join link, or appear in the meeting’s attendance list. A certificate keeps your name, the event, its date and its hours.',
      },
      {
        title: 'Demo requests and partner applications',
        text: 'Your name, phone number, business email, company, job title, message and the product you asked about. We also keep the time of your consent and the exact wording you agreed to. A copy is emailed to our team.',
      },
      {
        title: 'How you found us',
        text: 'If the link that brought you here has campaign tags (utm_source, utm_medium, utm_campaign, utm_term or utm_content), they are saved with any form you send during that visit. So is the name of the site that linked to us.',
      },
      {
        title: 'Emails',
        text: 'We keep a record of each email we send about your registration or request, and of whether the mail server accepted it. If you opt out of our messages to guests, we keep that choice too.',
      },
    ],
  },
  {
    id: 'as-you-browse',
    title: 'As you browse',
    items: [
      {
        title: 'Page views and speed',
        text: 'We measure which pages are opened, how fast they load, on what kind of device, and which site sent you here. This uses no cookie. Email addresses and the private part of confirmation links are removed from the page address first.',
      },
      {
        title: 'Your IP address',
        text: 'It is used for a short time to limit how many requests one visitor can make. It is not saved with your registration or request.',
      },
      {
        title: 'Cookies and browser storage',
        text: 'There are two cookies. seats_changed is set for three seconds after you register, join a waiting list or cancel, so that you see the new seat count; it holds a time and no identifier. just_sent is set for a minute after you register without JavaScript, so that the next page can name your address. Your browser also keeps, for this tab only, what you have typed into a form until you send it, and the campaign or site that brought you here. Once you have chosen a language, it remembers that you have, so that we do not offer the other again.',
      },
    ],
  },
  {
    id: 'who-sees-it',
    title: 'Who else can see it',
    items: [
      {
        title: 'Our customer records',
        text: 'Demo requests, partner applications, confirmed or cancelled registrations, and attendance may be forwarded to our own customer relationship management (CRM) system.',
      },
      {
        title: 'Staff and volunteers at the door',
        text: 'Their phones hold each guest’s name, company, email address and ticket, and drop them after the event.',
      },
      {
        title: 'An event’s sponsor',
        text: 'Only if you tick the consent that says so, and have not withdrawn it by the time we pass on the list.',
      },
      {
        title: 'Whoever you show your certificate to',
        text: 'Its QR code and address open a page with what the certificate says, and nothing else. Erasure ends that page.',
      },
      {
        title: 'An analytics service',
        text: 'Page views may be forwarded to an analytics service, together with your IP address, the name of your browser and the site that sent you here.',
      },
      {
        title: 'Someone who knows your email address',
        text: 'The registration form warns when an address is already registered for an event, or on its waiting list. Anyone who types your address can therefore learn that, though none of your other details. We limit how often that check can be made. It is never made for a private event.',
      },
    ],
  },
];

const erasure: Point = {
  title: 'Having it erased',
  text: 'Write to us from the address you used, and we will erase the registrations, requests and email records that this site holds for it. You can withdraw your consent to marketing emails in the same way.',
};

export const privacy = { meta, opening, sections, erasure };
