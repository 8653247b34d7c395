import { randomUUID } from 'node:crypto';
import type { RegistrationStatus } from '#shared/contracts/answers.ts';
import type { Attribution } from '#shared/contracts/attribution.ts';
import type { RegistrationForm } from '#shared/contracts/forms.ts';

export type SeatRequest = {
  form: RegistrationForm;
  /** Whether to stand in line if the event is full. */
  willWait: boolean;
  idempotencyKey?: string;
  attribution: Attribution;
  traceParent: string | null;
};

export type Admission = { outcome: 'pending' | 'waiting'; registrationId: string };
export type Refusal = 'not_found' | 'cancelled' | 'closed' | 'duplicate' | 'already_waiting' | 'full';
export type SeatAnswer = (Admission | { outcome: Refusal }) & { repeated?: true };

/** An event, and what is already known about the people in one batch, at one instant. */
export type SeatSnapshot = {
  state: 'open' | 'closed' | 'cancelled';
  /** Null when unlimited. */
  freeSeats: number | null;
  waitlist: boolean;
  liveByEmail: Map<string, RegistrationStatus>;
  answersByKey: Map<string, SeatAnswer>;
};

export type SeatDecision = {
  /** One for each request, in order. */
  answers: SeatAnswer[];
  admitted: (Admission & { request: SeatRequest })[];
  newAnswersByKey: Map<string, SeatAnswer>;
};

/** Serves a batch in arrival order, exactly as if each request had come alone. */
export function decideSeats(snapshot: SeatSnapshot, requests: SeatRequest[]): SeatDecision {
  const live = new Map(snapshot.liveByEmail);
  let freeSeats = snapshot.freeSeats ?? Infinity;
  const admitted: SeatDecision['admitted'] = [];
  const newAnswersByKey = new Map<string, SeatAnswer>();

  function decide(request: SeatRequest): SeatAnswer {
    if (snapshot.state !== 'open') return { outcome: snapshot.state };
    const standing = live.get(request.form.business_email);
    if (standing) return { outcome: standing === 'waiting' ? 'already_waiting' : 'duplicate' };
    if (freeSeats === 0 && !(request.willWait && snapshot.waitlist)) return { outcome: 'full' };

    const admission: Admission = { outcome: freeSeats > 0 ? 'pending' : 'waiting', registrationId: randomUUID() };
    if (freeSeats > 0) freeSeats -= 1;
    live.set(request.form.business_email, admission.outcome);
    admitted.push({ ...admission, request });
    return admission;
  }

  const answers = requests.map((request): SeatAnswer => {
    const key = request.idempotencyKey;
    if (key === undefined) return decide(request);
    const earlier = snapshot.answersByKey.get(key) ?? newAnswersByKey.get(key);
    if (earlier) return { ...earlier, repeated: true };
    const answer = decide(request);
    newAnswersByKey.set(key, answer);
    return answer;
  });
  return { answers, admitted, newAnswersByKey };
}
