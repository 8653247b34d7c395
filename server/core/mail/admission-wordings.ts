// The mails of invitations, approvals and seats passed on.
import type { EventRow } from '#server/core/db/schema.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import type { Site } from '#shared/site.ts';
import type { Wording } from './letter.ts';

const TURN_DOWN = { lead: 'Cannot come?', label: 'Let us know' };

export function invitationWording({ title }: EventRow, acceptBy: Date, site: Site): Wording {
  return {
    subject: `You are invited: ${title}`,
    heading: 'You are invited',
    paragraphs: [
      `${site.brandName} would be glad to welcome you at ${title}.`,
      `This invitation is for you alone. Please accept it by ${formatDate(acceptBy, site.timeZone)}: no seat is held until you do.`,
    ],
    wayOut: TURN_DOWN,
  };
}

export function seatPassedWording({ title, approval }: EventRow, acceptBy: Date, site: Site): Wording {
  const then = approval
    ? 'We review each guest of this event, and will email you our answer.'
    : 'The seat is then yours.';
  return {
    subject: `A colleague offers you their seat: ${title}`,
    heading: 'A seat for you',
    paragraphs: [
      `One of our guests would like to pass you their seat at ${title}. The link below says who.`,
      `Please accept by ${formatDate(acceptBy, site.timeZone)}. ${then}`,
    ],
    wayOut: TURN_DOWN,
  };
}

export const inReviewWording = ({ title }: EventRow): Wording => ({
  subject: `We have your request: ${title}`,
  heading: 'Your request is with us',
  paragraphs: [
    `Thank you for verifying your address. We review each request for ${title}, and will email you our answer. No seat is held for you yet.`,
  ],
  wayOut: { lead: 'Changed your mind?', label: 'Withdraw your request' },
});

export const declinedWording = ({ title }: EventRow, site: Site): Wording => ({
  subject: `About your request: ${title}`,
  heading: 'We cannot offer you a seat',
  paragraphs: [
    `Thank you for your interest in ${title}. We are sorry: we cannot offer you a seat this time. You are welcome at our other events.`,
  ],
  action: { label: 'See our events', url: `${site.publicUrl}/events` },
  wayOut: null,
});
