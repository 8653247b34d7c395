// An event or an article in a reader's language, as far as it has been translated.
import type { Request } from 'express';
import type { Question } from '#shared/contracts/questions.ts';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '#shared/language.ts';
import type { EventRow } from '../db/schema.ts';

/** `of` is the original's wording when this was written. */
export type Rendering = { label: string; of?: string };

type Translation = {
  language: Language;
  title: string;
  /** A hash of the original's words when this was written. */
  based_on: string;
};

export type EventTranslation = Translation & {
  /** HTML. */
  description: string;
  venue?: Rendering;
  /** By key. Options are by their original words, which stay the value of an answer. */
  questions: Record<string, Rendering & { options?: Record<string, string> }>;
  /** By name. */
  speakers?: Record<string, { name?: string; role?: Rendering }>;
  /** By their original labels. */
  materials?: Record<string, string>;
};

export type ArticleTranslation = Translation & { content: string; category: string | null };

export const askedLanguage = ({ query }: Pick<Request, 'query'>): Language => languageOf(query);

/** For a public answer, which says nothing of English. */
export const languageField = (language: Language): { language?: Language } =>
  language === DEFAULT_LANGUAGE ? {} : { language };

/** The keys are people's words, and one may be "constructor". */
export const entryOf = <Value>(record: Record<string, Value> | null | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

export const isRenderingOf = ({ of }: Rendering, original: string | null): boolean => (of ?? original) === original;

const rendered = (original: string | null, words: Rendering | undefined): string | null =>
  original !== null && words && isRenderingOf(words, original) ? words.label : original;

export function questionsIn(
  questions: Question[],
  translated: EventTranslation['questions'] | null | undefined,
): Question[] {
  return questions.map((question) => {
    const words = entryOf(translated, question.key);
    // Nobody may agree to words that the event no longer asks.
    if (!words || (question.type === 'consent' && !isRenderingOf(words, question.label))) return question;
    const option_labels = question.options?.map((option) => entryOf(words.options, option) ?? option);
    return { ...question, label: words.label, ...(option_labels && { option_labels }) };
  });
}

type EventWords = Pick<EventRow, 'language' | 'translation' | 'title' | 'description' | 'questions'> &
  Partial<Pick<EventRow, 'event_location' | 'speakers' | 'materials'>>;

/** Its `language` then says which language its words are in. A venue that has changed since is not translated. */
export function eventIn<Row extends EventWords>(event: Row, language: Language): Row {
  const { translation, event_location, speakers, materials } = event;
  if (!translation || event.language === language) return event;
  return {
    ...event,
    language,
    translation: null,
    title: translation.title,
    description: translation.description,
    questions: questionsIn(event.questions, translation.questions),
    ...(event_location && { event_location: rendered(event_location, translation.venue) }),
    ...(speakers && {
      speakers: speakers.map((speaker) => {
        const { name = speaker.name, role } = entryOf(translation.speakers, speaker.name) ?? {};
        return { ...speaker, name, role: rendered(speaker.role, role) };
      }),
    }),
    ...(materials && {
      materials: materials.map((each) => ({
        ...each,
        label: entryOf(translation.materials, each.label) ?? each.label,
      })),
    }),
  };
}
