// The routes of core's operator API by which staff decide who comes.
import * as z from 'zod';
import { LANGUAGES } from '#shared/language.ts';
import { ADMISSIONS_AT_ONCE } from '#shared/rules/guest-limits.ts';
import { newGuest } from './guests.ts';
import { givenInstant } from './operator-content.ts';

const ok = z.literal(true);
const TOO_MANY = `Take at most ${ADMISSIONS_AT_ONCE} people at a time.`;

/** POST /operator/events/{slug}/review */
export const reviewRequest = z.strictObject({
  decision: z.enum(['approve', 'decline']),
  ids: z.array(z.guid()).min(1, 'Choose at least one person.').max(ADMISSIONS_AT_ONCE, TOO_MANY),
});
export type ReviewRequest = z.output<typeof reviewRequest>;

export const reviewAnswer = z.object({
  status: ok,
  seated: z.int(),
  waiting: z.int().describe('Approved at a full event, and so in line'),
  declined: z.int(),
  unchanged: z.int().describe('No longer in review'),
});
export type Review = Omit<z.output<typeof reviewAnswer>, 'status'>;

const invitee = newGuest.extend({ full_name: newGuest.shape.full_name.or(z.literal('')).default('') });

/** POST /operator/events/{slug}/invitations */
export const invitationsRequest = z.strictObject({
  people: z.array(invitee).min(1, 'Enter at least one address.').max(ADMISSIONS_AT_ONCE, TOO_MANY),
  accept_by: givenInstant.optional().describe('Left out: in 14 days. Never later than the event’s last call.'),
  language: z.enum(LANGUAGES).optional().describe('Of the mail. Left out: the event’s own.'),
  dry_run: z.boolean().default(false).describe('true gives each one’s fate and the mail, and invites nobody'),
});
export type InvitationsRequest = z.output<typeof invitationsRequest>;

export const invitationsAnswer = z.object({
  status: ok,
  accept_by: z.iso.datetime({ offset: true }),
  people: z.array(
    z.object({ email: z.string(), fate: z.enum(['invite', 'already_invited', 'already_registered', 'repeat']) }),
  ),
  letter: z.object({ subject: z.string(), paragraphs: z.array(z.string()) }).describe('What each is sent'),
});
export type Invitations = Omit<z.output<typeof invitationsAnswer>, 'status'>;
