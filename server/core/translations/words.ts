// An event or an article in a reader's language, as far as it has been translated.
import type { Question } from '#shared/contracts/questions.ts';
import type { Language } from '#shared/language.ts';
import type { EventRow } from '../db/schema.ts';

export type EventTranslation = {
  title: string;
  /** HTML. */
  description: string;
  /** By key. Options are by their original words, which stay the value of an answer. */
  questions: Record<string, { label: string; options?: Record<string, string> }>;
};

export type ArticleTranslation = { title: string; content: string; category: string | null };

export function questionsIn(
  questions: Question[],
  translated: EventTranslation['questions'] | null | undefined,
): Question[] {
  return questions.map((question) => {
    const words = translated?.[question.key];
    if (!words) return question;
    const option_labels = question.options?.map((option) => words.options?.[option] ?? option);
    return { ...question, label: words.label, ...(option_labels && { option_labels }) };
  });
}

/** Its `language` then says which language its words are in. */
export function eventIn<Row extends Pick<EventRow, 'language' | 'translation' | 'title' | 'description' | 'questions'>>(
  event: Row,
  language: Language,
): Row {
  const { translation } = event;
  if (!translation || event.language === language) return event;
  const { title, description } = translation;
  return {
    ...event,
    language,
    translation: null,
    title,
    description,
    questions: questionsIn(event.questions, translation.questions),
  };
}
