import type { IncomingMessage } from 'node:http';
import type { StaffMember } from '#shared/contracts/staff.ts';

/** Who is behind a call: a member of staff in the console or, without one, whoever holds the operator's token. */
export type Actor = {
  staff?: StaffMember;
  /** The one event that a volunteer's session is for. */ eventId?: number | undefined;
};

const actors = new WeakMap<IncomingMessage, Actor>();

export function setActor(request: IncomingMessage, actor: Actor): void {
  actors.set(request, actor);
}

export function actorOf(request: IncomingMessage): Actor {
  const actor = actors.get(request);
  if (!actor) throw new Error('This route is not behind the check of who is calling');
  return actor;
}
