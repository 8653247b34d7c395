// What the pages behind a guest's links are told.
import type { LinkSituation } from '#shared/contracts/answers.ts';
import type { GuestPage, Invitation } from '#shared/contracts/guest-pages.ts';
import type { Question } from '#shared/contracts/questions.ts';
import { certificateOf, pathsOf } from '../certificates/find.ts';
import type { Core } from '../core.ts';
import type { RegistrationRow } from '../db/schema.ts';
import { showTicket, ticketOf } from '../door/ticket.ts';
import { assumedEndOf, lastCallOf, materialLinks } from '../events/options.ts';
import { valuesOf } from '../registrations/event-rules.ts';
import { takerOf } from '../registrations/find.ts';
import type { LinkResult } from '../registrations/links.ts';
import { needsApproval, situationOf, statusNow, type LinkFacts } from '../registrations/situation.ts';
import { STATUSES } from '../registrations/statuses.ts';
import { joiningTime, joinLinkOf } from '../webinars/join-link.ts';
import { ownPagePath } from './address.ts';

export function canEdit(facts: LinkFacts): boolean {
  return STATUSES[statusNow(facts)].claimsAddress && assumedEndOf(facts.event) > facts.now;
}

export function canPassOn(facts: LinkFacts): boolean {
  return (
    statusNow(facts) === 'confirmed' &&
    !facts.registration.attended_at &&
    facts.event.published &&
    lastCallOf(facts.event) > facts.now
  );
}

/** A consent that stands is not asked again, and one that does not is theirs to give or not. */
export function questionsToMend({ event, registration }: LinkFacts): Question[] {
  return event.questions.flatMap((question) => {
    if (question.type !== 'consent') return [question];
    return registration.answers[question.key]?.value === true ? [] : [{ ...question, required: false }];
  });
}

/** For a link that has shown who holds the mailbox. */
export function situationWithOwnPage(core: Core, { facts, changed }: LinkResult): LinkSituation {
  const { registration, event, now } = facts;
  const situation = situationOf(facts, changed);
  const mayJoin = event.join_url && statusNow(facts) === 'confirmed' && now <= joiningTime(event).until;
  return {
    ...situation,
    event: { ...situation.event, join_url: mayJoin ? joinLinkOf(core, registration) : null },
    own_page: ownPagePath(core.appSecret, registration),
  };
}

/** The address that staff corrected may be a stranger's, so its link shows nothing of the guest. */
function shownOf({ registration }: LinkFacts): RegistrationRow {
  if (registration.ended_by !== 'readdress') return registration;
  return { ...registration, fullname: '', phone: null, company: '', job_title: '', answers: {} };
}

function guestOf({ fullname, email, phone, company, job_title }: RegistrationRow): GuestPage['guest'] {
  return { fullname, business_email: email, mobile_phone: phone, company_organization: company, job_title };
}

export async function describeGuest(core: Core, result: LinkResult): Promise<GuestPage> {
  const { facts } = result;
  const [{ event, now }, registration] = [facts, shownOf(facts)];
  const hasCome = statusNow(facts) === 'confirmed' && assumedEndOf(event) <= now;
  const ticket = assumedEndOf(event) <= now ? undefined : ticketOf(event, registration);
  const certificate = registration.attended_at ? await certificateOf(core.db, registration.id) : undefined;
  const taker = canPassOn(facts) ? await takerOf(core.db, registration) : undefined;
  return {
    status: true,
    situation: situationWithOwnPage(core, result),
    guest: guestOf(registration),
    questions: questionsToMend(facts),
    answers: valuesOf(registration.answers),
    consents: Object.entries(registration.answers).flatMap(([key, { label, given_at, withdrawn_at = null }]) =>
      given_at ? [{ key, wording: label, given_at, withdrawn_at }] : [],
    ),
    ticket: ticket && showTicket(ticket),
    certificate: certificate && pathsOf(core.appSecret, certificate),
    can_edit: canEdit(facts),
    can_pass_on: canPassOn(facts),
    passing_to: taker?.email ?? null,
    materials: hasCome ? materialLinks(event, core.site) : [],
  };
}

export function describeInvitation(core: Core, result: LinkResult): Invitation {
  const { facts } = result;
  const [{ event, giver }, registration] = [facts, shownOf(facts)];
  return {
    status: true,
    situation: situationWithOwnPage(core, result),
    guest: guestOf(registration),
    questions: event.questions,
    passed_by: giver?.email ?? null,
    accept_by: registration.accept_by?.toISOString() ?? null,
    needs_approval: needsApproval(facts),
  };
}
