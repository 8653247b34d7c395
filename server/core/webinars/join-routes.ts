import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { withDeadline } from '#server/platform/deadline.ts';
import { sendJson } from '#server/platform/http/failure.ts';
import { ACTIONS } from '#shared/actions.ts';
import type { Joining } from '#shared/contracts/guest-pages.ts';
import type { Core } from '../core.ts';
import type { Db } from '../db/schema.ts';
import { COUNTS_AS_ENTRY, lockGuests, recordCheckIns } from '../door/attendance.ts';
import type { LinkDesk } from '../registrations/link-desk.ts';
import { situationOf, statusNow, type LinkFacts } from '../registrations/situation.ts';
import { joiningTime } from './join-link.ts';

const RECORDING_DEADLINE = 2000;

/** With no link to the own page: a calendar entry is seen by colleagues. */
function describe(facts: LinkFacts): Joining {
  const { event, registration, now } = facts;
  const { from, until } = joiningTime(event);
  const is_confirmed = statusNow(facts) === 'confirmed';
  return {
    status: true,
    situation: situationOf(facts, false),
    is_confirmed,
    meeting_url: is_confirmed ? event.join_url : null,
    timing: now < from ? 'early' : now <= until ? 'now' : 'late',
    counts_from: from.toISOString(),
    attended: registration.attended_at !== null,
  };
}

/** False when the seat has ended meanwhile. */
function recordJoining(db: Db, { registration: { id, event_id }, now }: LinkFacts): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    await lockGuests(tx, [id]);
    const guest = await tx.selectFrom('registrations').select('status').where('id', '=', id).executeTakeFirst();
    if (guest?.status !== 'confirmed') return false;
    const earlier = await tx
      .selectFrom('check_ins')
      .select('id')
      .where('registration_id', '=', id)
      .where('source', '=', 'link')
      .where(COUNTS_AS_ENTRY)
      .executeTakeFirst();
    if (earlier) return true;
    await recordCheckIns(tx, [
      { id: randomUUID(), event_id, registration_id: id, source: 'link', verdict: 'welcome', scanned_at: now },
    ]);
    return true;
  });
}

/** The calls behind a guest's join link. Only the POST records anything. */
export function joinRoutes({ db, log }: Core, links: LinkDesk): Router {
  return Router()
    .get(ACTIONS.join_page.path, async (request, response) => {
      sendJson(response, 200, describe(await links.read(request, 'join')));
    })
    .post(ACTIONS.join.path, async (request, response) => {
      const facts = await links.read(request, 'join');
      const answer = describe(facts);
      if (answer.meeting_url && answer.timing === 'now') {
        try {
          answer.attended = await withDeadline(recordJoining(db, facts), RECORDING_DEADLINE, 'The database');
        } catch (err) {
          // Getting in matters more than being counted.
          log.warn({ err }, 'Could not record that a guest joined');
        }
      }
      sendJson(response, 200, answer);
    });
}
