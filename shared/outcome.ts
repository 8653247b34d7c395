import { ACTIONS, type Action, type ActionName, type AnswerTo } from './actions.ts';
import type { LinkSituation } from './contracts/answers.ts';
import { fieldErrors, type FieldErrors } from './contracts/forms.ts';
import type { Answers, Question } from './contracts/questions.ts';
import type { Messages } from './messages.ts';
import { checkAnswers, withAnswers } from './rules/answers.ts';

export type Refusal = {
  ok: false;
  /** 0 when no answer came. */
  httpStatus: number;
  code: string;
  reason?: string | undefined;
  situation?: LinkSituation | undefined;
  /** The server's own words. Undefined when it was unreachable or broke, so that the page shows its default. */
  error: string | undefined;
  fields: FieldErrors;
};

export type Outcome<T> = { ok: true; answer: T } | Refusal;

export type FormValues = Partial<Record<string, string>>;

/** A form that was posted without JavaScript: what was typed, and what came of it. */
export type Submission<Name extends ActionName = ActionName> = {
  intent: Name;
  values: FormValues;
  outcome: Outcome<AnswerTo<Name>>;
};

/** Checks what was typed into one of our forms, in the browser and for a plain post alike. */
export function checkForm(
  name: ActionName,
  values: FormValues,
  words: Messages['validation'],
  questions: Question[] = [],
  earlier: Answers = {},
): Outcome<object> {
  const { schema, consent }: Action = ACTIONS[name];
  const given: { answers?: unknown } = withAnswers(values);
  const parsed = schema?.safeParse(given);
  const fields = parsed?.error ? fieldErrors(parsed.error, words) : {};
  for (const [field, fault] of Object.entries(checkAnswers(questions, given.answers, earlier).faults))
    fields[field] = words[fault];
  if (consent && values[consent] !== '1') fields[consent] = words.consentRequired;
  const [error] = Object.values(fields);
  if (error === undefined) return { ok: true, answer: parsed?.data ?? {} };
  return { ok: false, httpStatus: 400, code: 'invalid', error, fields };
}
