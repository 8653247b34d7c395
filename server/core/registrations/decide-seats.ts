import { randomUUID } from 'node:crypto';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Attribution } from '#shared/contracts/attribution.ts';
import type { RegistrationForm } from '#shared/contracts/forms.ts';
import type { Question, StoredAnswers } from '#shared/contracts/questions.ts';
import type { Language } from '#shared/language.ts';
import { checkAnswers } from '#shared/rules/answers.ts';
import { LINKS_PER_HOUR, type MailboxUse } from './budgets.ts';
import { addressFaults, hasFaults, toStored, type EventRules, type Faults } from './event-rules.ts';
import type { ARRIVALS } from './statuses.ts';

export type SeatRequest = {
  form: RegistrationForm;
  answers?: unknown;
  language?: Language;
  /** Ids can be counted, so an unlisted event is found only with its slug. */
  slug?: unknown;
  /** Whether to stand in line if the event is full. */
  willWait: boolean;
  /** Whether a link that holds nothing is better than a refusal, once the client is past its budget. */
  acceptsUnverified?: boolean;
  /** The keys of the two budgets, where they apply. */
  client?: string;
  mailbox?: string;
  idempotencyKey?: string;
  /** The key stands for the form's content and not for one sending of it, so it covers only a double tap. */
  isKeyBrief?: boolean;
  attribution: Attribution;
  traceParent: string | null;
};

export type Arrival = { outcome: keyof typeof ARRIVALS; registrationId: string; confirmBy?: string };
export type SeatRefusal = 'not_found' | 'cancelled' | 'closed' | 'duplicate' | 'already_waiting' | 'full';
/** These pass, so they are not remembered under an idempotency key. */
export type Passing = { passes: true } & (
  | { outcome: 'client_budget' | 'mailbox_budget'; retryAfterSeconds: number }
  | { outcome: 'not_open'; opensAt: string }
  | { outcome: 'invalid'; faults: Faults }
);
export type SeatAnswer = (Arrival | { outcome: SeatRefusal } | Passing) & { repeated?: true; repeatsUntil?: number };

export type ClientUse = { pending: number; waiting: number };

/** An event, and what is already known about the people in one batch, at one instant. */
export type SeatSnapshot = {
  now: number;
  state: 'open' | 'closed' | 'cancelled';
  /** Set until that time has come. */
  opensAt?: string | undefined;
  unlistedSlug?: string | undefined;
  /** Everyone starts unverified, and gets the same answer whether they have registered before or not. */
  isPrivate?: boolean;
  rules?: EventRules;
  /** An answer is stored with its question as the guest read it. */
  translated?: { from: Language; questions: Question[] };
  /** Null when unlimited. */
  freeSeats: number | null;
  waitlist: boolean;
  /** The soonest that a hold given now could end. */
  confirmBy: string;
  clientBudget: number;
  liveByEmail: Map<string, RegistrationStatus>;
  answersByKey: Map<string, SeatAnswer>;
  useByClient: Map<string, ClientUse>;
  useByMailbox: Map<string, MailboxUse>;
};

export type SeatDecision = {
  /** One for each request, in order. */
  answers: SeatAnswer[];
  /** With the client, where the arrival counts against its budget. */
  admitted: (Arrival & { request: SeatRequest; answers: StoredAnswers; client?: string })[];
  newAnswersByKey: Map<string, SeatAnswer>;
};

// A client's budget comes back as its links are opened, which nobody can foretell.
const CLIENT_RETRY_SECONDS = 60;
const DOUBLE_TAP = 15_000;
const NO_RULES: EventRules = { blocked_domains: [], business_email_only: false, questions: [] };
const UNUSED_CLIENT: ClientUse = { pending: 0, waiting: 0 };
const UNUSED_MAILBOX: MailboxUse = { links: 0, secondsToWait: 3600 };

function fitsBudget(wanted: keyof ClientUse, { pending, waiting }: ClientUse, budget: number): boolean {
  // Offers turn places into holds. Those past the budget count as places still, so that the line is no way round it.
  return wanted === 'pending' ? pending < budget : waiting + Math.max(0, pending - budget) < budget;
}

/** Serves a batch in arrival order, exactly as if each request had come alone. */
export function decideSeats(snapshot: SeatSnapshot, requests: SeatRequest[]): SeatDecision {
  const { rules = NO_RULES, isPrivate = false, opensAt, unlistedSlug, translated } = snapshot;
  const live = new Map(snapshot.liveByEmail);
  const clients = new Map(snapshot.useByClient);
  const mailboxes = new Map(snapshot.useByMailbox);
  let freeSeats = snapshot.freeSeats ?? Infinity;
  const admitted: SeatDecision['admitted'] = [];
  const newAnswersByKey = new Map<string, SeatAnswer>();

  function decide(request: SeatRequest): SeatAnswer {
    const { form, mailbox } = request;
    const client = Number.isFinite(snapshot.clientBudget) ? request.client : undefined;
    if (snapshot.state !== 'open') return { outcome: snapshot.state };
    if (opensAt) return { outcome: 'not_open', opensAt, passes: true };
    const asRead =
      translated && translated.from !== (request.language ?? 'en') ? translated.questions : rules.questions;
    const checked = checkAnswers(asRead, request.answers);
    const faults = { ...addressFaults(rules, 'business_email', form.business_email), ...checked.faults };
    if (hasFaults(faults)) return { outcome: 'invalid', faults, passes: true };
    const standing = !isPrivate && live.get(form.business_email);
    if (standing) return { outcome: standing === 'waiting' ? 'already_waiting' : 'duplicate' };
    if (freeSeats === 0 && !(request.willWait && snapshot.waitlist)) return { outcome: 'full' };

    const sent = (mailbox && mailboxes.get(mailbox)) || UNUSED_MAILBOX;
    if (sent.links >= LINKS_PER_HOUR)
      return { outcome: 'mailbox_budget', retryAfterSeconds: sent.secondsToWait, passes: true };
    const wanted = freeSeats > 0 ? 'pending' : 'waiting';
    const held = (client && clients.get(client)) || UNUSED_CLIENT;
    const fits = !isPrivate && fitsBudget(wanted, held, snapshot.clientBudget);
    if (!fits && !isPrivate && !request.acceptsUnverified)
      return { outcome: 'client_budget', retryAfterSeconds: CLIENT_RETRY_SECONDS, passes: true };

    const arrival: Arrival = { outcome: fits ? wanted : 'unverified', registrationId: randomUUID() };
    if (mailbox) mailboxes.set(mailbox, { ...sent, links: sent.links + 1 });
    if (fits) live.set(form.business_email, wanted);
    if (fits && client) clients.set(client, { ...held, [wanted]: held[wanted] + 1 });
    if (arrival.outcome === 'pending') {
      freeSeats -= 1;
      arrival.confirmBy = snapshot.confirmBy;
    }
    const answers = toStored(asRead, checked.answers, snapshot.now);
    admitted.push({ ...arrival, request, answers, client: fits ? client : undefined });
    return arrival;
  }

  function stillStands({ repeatsUntil, outcome }: SeatAnswer, { form }: SeatRequest): boolean {
    if (repeatsUntil === undefined) return true;
    return snapshot.now < repeatsUntil && (outcome === 'unverified' || live.has(form.business_email));
  }

  const answers = requests.map((request): SeatAnswer => {
    if (unlistedSlug && request.slug !== unlistedSlug) return { outcome: 'not_found' };
    const key = request.idempotencyKey;
    if (key === undefined) return decide(request);
    const earlier = newAnswersByKey.get(key) ?? snapshot.answersByKey.get(key);
    if (earlier && stillStands(earlier, request)) return { ...earlier, repeated: true };
    const answer = decide(request);
    if (request.isKeyBrief) {
      if ('registrationId' in answer) newAnswersByKey.set(key, { ...answer, repeatsUntil: snapshot.now + DOUBLE_TAP });
    } else if (!('passes' in answer)) newAnswersByKey.set(key, answer);
    return answer;
  });
  return { answers, admitted, newAnswersByKey };
}
