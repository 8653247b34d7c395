// The one check of a guest's answers, for the browser and for core.
import { FIELD_LIMITS } from '#shared/contracts/field-limits.ts';
import type { Answers, AnswerValue, Question } from '#shared/contracts/questions.ts';
import type { Messages } from '#shared/messages.ts';
import { characterCount, cleanLine } from './typed-text.ts';

type Code = keyof Messages['validation'];
type Reading = { value?: AnswerValue | undefined; fault?: Code };

export type CheckedAnswers = {
  /** Without what was left empty or unticked. */
  answers: Answers;
  /** By field, as `answers.KEY`. */
  faults: Record<string, Code>;
};

const PREFIX = 'answers.';
const YES = new Set<unknown>([true, 1, '1', 'true']);
const NO = new Set<unknown>([false, 0, '0', 'false']);

/** A form's control for a question. Each box of a `choices` question has its own, with the option as its value. */
export const answerField = (key: string, box?: number): string => PREFIX + key + (box === undefined ? '' : `.${box}`);

/** A form's flat values, with those of its questions gathered under `answers`. */
export function withAnswers(values: Partial<Record<string, string>>): object {
  const others: Record<string, unknown> = {};
  const answers = new Map<string, unknown>();
  for (const [name, value] of Object.entries(values)) {
    const [key = '', box] = name.slice(PREFIX.length).split('.');
    if (!name.startsWith(PREFIX)) others[name] = value;
    else if (value) answers.set(key, box === undefined ? value : [answers.get(key) ?? [], value].flat());
  }
  return answers.size > 0 ? { ...others, answers: Object.fromEntries(answers) } : others;
}

const comparable = (text: string): string => cleanLine(text).toLowerCase();

function readOptions(given: unknown[], options: string[]): string[] | undefined {
  const wanted = new Set(given.map((each) => (typeof each === 'object' ? '' : comparable(`${each as string}`))));
  const found = options.filter((option) => wanted.delete(comparable(option)));
  return wanted.size === 0 ? found : undefined;
}

/** What our forms send for a ticked consent, so that it counts only for the words that were beside the box. */
export function consentMark(wording: string): string {
  let sum = 0;
  for (const letter of wording) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) >>> 0;
  return `yes-${sum}`;
}

function read({ type, label, options = [] }: Question, given: unknown, earlier: AnswerValue | undefined): Reading {
  if (given === undefined || given === null || (typeof given === 'string' && cleanLine(given) === '')) return {};
  if (type === 'consent') {
    if (YES.has(given) || given === consentMark(label)) return { value: true };
    if (NO.has(given)) return {};
    return { fault: typeof given === 'string' && given.startsWith('yes-') ? 'consentChanged' : 'consentInvalid' };
  }
  if (type === 'text') {
    if (typeof given !== 'string' && typeof given !== 'number') return { fault: 'answerInvalid' };
    const value = cleanLine(String(given));
    return characterCount(value) > FIELD_LIMITS.answer ? { fault: 'answerTooLong' } : { value };
  }
  const chosen = readOptions([given].flat(), optionsWith(options, earlier));
  if (!chosen || (type === 'choice' && chosen.length > 1)) return { fault: 'choiceUnknown' };
  return { value: type === 'choice' || chosen.length === 0 ? chosen[0] : chosen };
}

/** What a guest chose earlier stays open to them, though the event has dropped it since. */
export function optionsWith(options: string[], earlier: AnswerValue | undefined): string[] {
  return [...new Set([...options, ...[earlier].flat().filter((each) => typeof each === 'string')])];
}

const MISSING = {
  text: 'answerRequired',
  choice: 'choiceRequired',
  choices: 'choicesRequired',
  consent: 'consentRequired',
} as const;

/** An answer to no question is dropped: the question may have gone while the form was open. */
export function checkAnswers(questions: Question[], given: unknown, earlier: Answers = {}): CheckedAnswers {
  const byKey = new Map<string, unknown>(Object.entries(given ?? {}));
  const before = new Map(Object.entries(earlier));
  const checked: CheckedAnswers = { answers: {}, faults: {} };
  for (const question of questions) {
    const { key, type, required } = question;
    const { value, fault } = read(question, byKey.get(key), before.get(key));
    if (value !== undefined) checked.answers[key] = value;
    else if (fault ?? required) checked.faults[answerField(key)] = fault ?? MISSING[type];
  }
  return checked;
}
