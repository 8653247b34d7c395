import type { Tone } from '#client/console/ui/states.tsx';
import { counted } from '#client/console/ui/words.tsx';
import type { GuestMessage, MessagePreview } from '#shared/contracts/guest-messages.ts';
import type { Audience } from '#shared/rules/audiences.ts';

export const AUDIENCE_WORDS: Record<Audience, string> = {
  confirmed: 'Confirmed guests',
  pending: 'Those whose seat waits for their click',
  waiting: 'The waiting list',
  in_review: 'Those waiting for your decision',
  attended: 'Guests who attended',
  absent: 'Guests who did not attend',
};

export const MESSAGE_STATES: Record<GuestMessage['state'], [words: string, tone: Tone]> = {
  draft: ['Draft', 'warning'],
  scheduled: ['Scheduled', 'info'],
  sending: ['Sending', 'accent'],
  sent: ['Sent', 'success'],
  stopped: ['Stopped', 'neutral'],
  event_cancelled: ['Not sent: event cancelled', 'neutral'],
};

export const people = (count: number): string => counted(count, 'person', 'people');
export const subjectOf = ({ subject }: { subject: string }): string => subject || 'No subject yet';

export function reachSaid({ people: count, opted_out, had_it }: MessagePreview): string {
  return [
    `${people(count)} now.`,
    opted_out > 0 && `${people(opted_out)} opted out.`,
    had_it > 0 && `${people(had_it)} had this very message already.`,
  ]
    .filter(Boolean)
    .join(' ');
}
