// A personal invitation is a registration that staff begin. It holds no seat, and skips approval and the opening time.
import { randomUUID } from 'node:crypto';
import { Failure } from '#server/platform/http/failure.ts';
import type { Invitations, InvitationsRequest } from '#shared/contracts/admission.ts';
import type { Core } from '../core.ts';
import type { EventRow } from '../db/schema.ts';
import { lastCallOf } from '../events/options.ts';
import { invitationWording } from '../mail/wordings.ts';
import { arrive } from '../registrations/move.ts';
import { offerOf, STATUSES } from '../registrations/statuses.ts';
import type { Actor } from '../staff/actor.ts';
import { atDesk, auditAtDesk, refuseIfCancelled } from './desk.ts';
import { noteChanges } from './note-changes.ts';
import { standingsOf, type Standing } from './standings.ts';

const USUALLY_GOOD_FOR = 14 * 24 * 60 * 60 * 1000;
/** More than so many go behind the mail that visitors are waiting for. */
const A_FEW = 10;

type Fate = Invitations['people'][number]['fate'];

function fateOf({ live, twins }: Standing): Fate {
  if (!live) return 'invite';
  if (STATUSES[live.status].claimsAddress) return 'already_registered';
  return [live, ...twins].some((row) => offerOf(row) === 'invitation') ? 'already_invited' : 'invite';
}

function expiryOf(event: EventRow, wanted: string | undefined): Date {
  const lastCall = lastCallOf(event).getTime();
  if (!event.published)
    throw new Failure('conflict', 'Publish the event first. It can be unlisted.', { reason: 'event_unpublished' });
  if (lastCall <= Date.now())
    throw new Failure('closed', 'This event has started. Add them as guests instead.', { reason: 'event_started' });
  const expiry = wanted === undefined ? Date.now() + USUALLY_GOOD_FOR : Date.parse(wanted);
  if (expiry > Date.now()) return new Date(Math.min(expiry, lastCall));
  const passed = 'That time has passed. Choose a later one.';
  throw new Failure('invalid', passed, { fields: { accept_by: passed } });
}

export function inviteGuests(
  { db, site }: Pick<Core, 'db' | 'site'>,
  actor: Actor,
  eventId: number,
  { people, dry_run, ...asked }: InvitationsRequest,
): Promise<Invitations> {
  return atDesk(db, eventId, { actor }, async (desk) => {
    const { tx } = desk;
    refuseIfCancelled(desk.event);
    const event = await tx.selectFrom('events').selectAll().where('id', '=', eventId).executeTakeFirstOrThrow();
    const accept_by = expiryOf(event, asked.accept_by);
    const language = asked.language ?? event.language;
    const emails = people.map(({ email }) => email);
    const fates = (await standingsOf(tx, eventId, emails)).map((standing, index) => {
      const email = emails[index] ?? '';
      return { email, fate: emails.indexOf(email) < index ? 'repeat' : fateOf(standing) };
    });

    const now = new Date();
    const invited = people
      .filter((_, index) => !dry_run && fates[index]?.fate === 'invite')
      .map((person) => ({
        ...person,
        id: randomUUID(),
        invited_at: now,
        approved_at: now,
        accept_by,
        language: person.language ?? language,
      }));
    await arrive(tx, eventId, 'invitation', invited, { mail: true, bulk: invited.length > A_FEW });
    await noteChanges(
      tx,
      actor,
      invited.map(({ id }) => ({ id, what: 'invited' })),
    );
    if (invited.length > 0)
      await auditAtDesk(desk, 'guests.invited', invited.length === 1 ? invited[0]?.id : undefined, {
        people: invited.length,
      });
    const { subject, paragraphs } = invitationWording(event, accept_by, site, language);
    return { accept_by: accept_by.toISOString(), people: fates, letter: { subject, paragraphs } };
  });
}
