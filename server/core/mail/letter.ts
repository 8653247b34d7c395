import type { Language } from '#shared/language.ts';

export type Link = { label: string; url: string };
export type Detail = { label: string; value: string; url?: string };

/** The Content-ID of a ticket's QR code. Mail programs drop `data:` and SVG pictures. */
export const TICKET_PICTURE = 'ticket@gardawan';

/** What a mail says. Its HTML and its text part are both made from this, so they cannot disagree. */
export type Letter = {
  /** English, unless it says. */
  language?: Language;
  subject: string;
  heading: string;
  paragraphs: string[];
  action?: Link;
  /** Its QR code is attached, under `TICKET_PICTURE`. */
  ticket?: { code: string; caption: string; alt: string } | undefined;
  details: Detail[];
  wayOut?: Link & { lead: string };
  footnote: string;
};

/** What one kind of mail to a guest says. Its way out is their cancel link, which null leaves out. */
export type Wording = Pick<Letter, 'subject' | 'heading' | 'paragraphs' | 'action'> & {
  wayOut?: { lead: string; label: string } | null;
  /** In place of the event's details. */
  details?: Detail[];
};
