import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerField, checkAnswers, consentMark, withAnswers } from './answers.ts';

const options = ['Banking', 'Retail, food', '2027'];
const QUESTIONS = [
  { key: 'topic', label: 'Topic', type: 'text', required: true },
  { key: 'industry', label: 'Industry', type: 'choice', options, required: true },
  { key: 'tracks', label: 'Tracks', type: 'choices', options, required: true },
  { key: 'constructor', label: 'Share', type: 'consent', required: true },
];
const CLEAN = { topic: 'Zero trust', industry: 'Banking', tracks: ['Banking', '2027'], constructor: true };

test('answers as people and programs send them are the same as clean ones', () => {
  const given = {
    topic: ' Zero\u00a0 trust\n',
    industry: ['banking '],
    tracks: [2027, 'BANKING', 'Banking'],
    constructor: '1',
    gone: 'x',
  };
  expect(checkAnswers(QUESTIONS, given)).toEqual({ answers: CLEAN, faults: {} });
});

test('a form’s controls give the same', () => {
  const values = {
    fullname: 'Sari',
    [answerField('topic')]: 'Zero trust',
    [answerField('industry')]: 'Banking',
    [answerField('tracks', 0)]: 'Banking',
    [answerField('tracks', 1)]: '',
    [answerField('tracks', 2)]: '2027',
    [answerField('constructor')]: '1',
  };
  expect(withAnswers(values)).toEqual({ fullname: 'Sari', answers: { ...CLEAN, constructor: '1' } });
  expect(withAnswers({ fullname: 'Sari' })).toEqual({ fullname: 'Sari' });
});

test.each([
  ['topic', ' ', 'answerRequired'],
  ['topic', 'x'.repeat(301), 'answerTooLong'],
  ['topic', { a: 1 }, 'answerInvalid'],
  ['industry', undefined, 'choiceRequired'],
  ['industry', 'Mining', 'choiceUnknown'],
  ['industry', ['Banking', '2027'], 'choiceUnknown'],
  ['tracks', [], 'choicesRequired'],
  ['tracks', ['Banking', null], 'choiceUnknown'],
  ['constructor', false, 'consentRequired'],
  ['constructor', consentMark('Other words'), 'consentChanged'],
  ['constructor', 'no', 'consentInvalid'],
])('%s: %j is refused as %s', (key, value, fault) => {
  expect(checkAnswers(QUESTIONS, { ...CLEAN, [key]: value }).faults).toEqual({ [`answers.${key}`]: fault });
});

test('a ticked box counts for the words that were beside it', () => {
  expect(checkAnswers(QUESTIONS, { ...CLEAN, constructor: consentMark('Share') }).answers).toEqual(CLEAN);
});

test('an option that has gone stays open to the guest who chose it', () => {
  const given = { ...CLEAN, industry: 'Mining' };
  expect(checkAnswers(QUESTIONS, given, { industry: 'Mining' }).answers).toEqual(given);
});

test('whatever is sent, each required question has an answer or a fault, and checking again changes nothing', () => {
  const value = fc.oneof(fc.jsonValue(), fc.constantFrom(...options, true), fc.subarray(options));
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...Object.keys(CLEAN), '__proto__'), value), (given) => {
      const { answers, faults } = checkAnswers(QUESTIONS, given);
      expect(Object.keys(answers).length + Object.keys(faults).length).toBe(QUESTIONS.length);
      expect(checkAnswers(QUESTIONS, answers).answers).toEqual(answers);
    }),
    { seed: 20_270_201 },
  );
});
