// What a guest changes of what they told us.
import { isDeepStrictEqual } from 'node:util';
import { Failure } from '#server/platform/http/failure.ts';
import type { GuestDetailsForm } from '#shared/contracts/forms.ts';
import type { FieldChange } from '#shared/contracts/guests.ts';
import type { Question, StoredAnswer, StoredAnswers } from '#shared/contracts/questions.ts';
import { answerField, checkAnswers } from '#shared/rules/answers.ts';
import type { Tx } from '../db/schema.ts';
import { NOW } from '../db/time.ts';
import { correctionOf } from '../guests/correct.ts';
import { noteChanges } from '../guests/note-changes.ts';
import { failureOf, hasFaults, toStored, valuesOf } from '../registrations/event-rules.ts';
import { writeDetails, type OwnDetails } from '../registrations/links.ts';
import { situationOf, type LinkFacts } from '../registrations/situation.ts';
import { canEdit, questionsToMend } from './describe.ts';

export function tooLate(facts: LinkFacts): Failure {
  const situation = situationOf(facts, false);
  return new Failure('conflict', situation.message, { reason: situation.reason, situation });
}

/** Throws what is wrong with the answers. */
export function detailsFrom(
  form: GuestDetailsForm,
  questions: Question[],
  { registration, language, now }: LinkFacts,
): OwnDetails {
  const { answers, faults } = checkAnswers(questions, form.answers, valuesOf(registration.answers));
  if (hasFaults(faults)) throw failureOf(faults, language);
  const { fullname, mobile_phone: phone, company_organization: company, job_title } = form;
  return { fullname, phone, company, job_title, language, answers: toStored(questions, answers, now) };
}

function said(answer: StoredAnswer | undefined): string | null {
  if (typeof answer?.value === 'boolean') return answer.value ? 'given' : 'withdrawn';
  return answer ? [answer.value].flat().join(', ') : null;
}

function answerChanges(before: StoredAnswers, after: StoredAnswers): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .map((key) => ({ field: answerField(key), from: said(before[key]), to: said(after[key]) }))
    .filter(({ from, to }) => from !== to);
}

async function save(tx: Tx, { registration }: LinkFacts, details: OwnDetails): Promise<boolean> {
  const changes = [
    ...correctionOf(registration, { ...details, full_name: details.fullname }).changes,
    ...answerChanges(registration.answers, details.answers),
  ];
  if (changes.length === 0) return false;
  await writeDetails(tx, registration, details);
  await noteChanges(tx, {}, [{ id: registration.id, what: 'own_edit', changes }]);
  return true;
}

/** Someone in line has opened no link before. From here on their word counts, above all on a consent. */
async function markVerified(tx: Tx, { registration: { id, verified_at } }: LinkFacts): Promise<void> {
  if (!verified_at) await tx.updateTable('registrations').set({ verified_at: NOW }).where('id', '=', id).execute();
}

/** Answers to questions that have gone stay, and so does every consent. */
export async function mendDetails(tx: Tx, facts: LinkFacts, form: GuestDetailsForm): Promise<boolean> {
  if (!canEdit(facts)) throw tooLate(facts);
  const { answers: before } = facts.registration;
  const questions = questionsToMend(facts);
  const given = detailsFrom(form, questions, facts);
  const isAskedAgain = (key: string): boolean => questions.some((each) => each.key === key && each.type !== 'consent');
  const kept = Object.entries(before).filter(
    ([key, { value }]) => !isAskedAgain(key) || isDeepStrictEqual(value, given.answers[key]?.value),
  );
  const answers = { ...Object.fromEntries(kept), ...given.answers };
  // One that they left as it was keeps the words that it answered.
  for (const [key, answer] of kept) if (isAskedAgain(key)) answers[key] = answer;
  await markVerified(tx, facts);
  return save(tx, facts, { ...given, answers });
}

/** At any time, whatever has become of the registration. Its wording and time stay, as the record of it. */
export async function withdrawConsent(tx: Tx, facts: LinkFacts, key: string): Promise<boolean> {
  const { registration, now } = facts;
  const consent = registration.answers[key];
  if (consent?.value !== true) return false;
  const answers = { ...registration.answers, [key]: { ...consent, value: false, withdrawn_at: now.toISOString() } };
  await markVerified(tx, facts);
  return save(tx, facts, { ...registration, answers });
}
