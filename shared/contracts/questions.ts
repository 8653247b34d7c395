// What an event asks of its guests, and what they answer. Browser code imports only the types.
import * as z from 'zod';

const instant = z.iso.datetime({ offset: true });

export const questionType = z.enum(['text', 'choice', 'choices', 'consent']);

export const questionSchema = z.object({
  key: z.string(),
  label: z.string().describe('For a consent, the words that are agreed to'),
  type: questionType,
  options: z.array(z.string()).optional().describe('For choice and choices'),
  option_labels: z
    .array(z.string())
    .optional()
    .describe('In a translation: how each option reads. An answer is still one of `options`.'),
  required: z.boolean(),
});
export type Question = z.output<typeof questionSchema>;

const answerValue = z.union([z.string(), z.array(z.string()), z.boolean()]);
export type AnswerValue = z.output<typeof answerValue>;

export const answersSchema = z
  .record(z.string(), answerValue)
  .describe('By key: text for text and choice, a list for choices, true or false for a consent');
export type Answers = z.output<typeof answersSchema>;

/** It carries its question's words, so that it still says what it meant once the question has changed or gone. */
export const storedAnswer = z.object({
  label: z.string().describe('The question as it was put'),
  value: answerValue.describe('For a consent: true, or false once it is withdrawn'),
  given_at: instant.optional().describe('Of a consent'),
  withdrawn_at: instant.optional(),
});
export type StoredAnswer = z.output<typeof storedAnswer>;
export type StoredAnswers = Record<string, StoredAnswer>;
