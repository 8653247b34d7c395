// Pairs what a translation says with the parts of its original. It touches nothing.
import type { TranslationFields } from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { otherLanguage } from '#shared/language.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import { showsJoinLink } from '../content/join-link.ts';
import { quoted, type Remark } from '../content/problem.ts';
import { notesOnSecrets } from '../publishing/secret-notes.ts';
import type { Original, StoredTranslation } from './originals.ts';
import { entryOf, isRenderingOf, type EventTranslation, type Rendering } from './words.ts';

const SHOWS_JOIN_LINK = 'The text shows the join link to everyone. Take it out: attendees get it by mail.';

type Refuse = (path: string, message: string) => void;
type Matching = { original: Original; earlier: StoredTranslation | null; refuse: Refuse };

function unknown(noun: string, given: string, known: string[]): string {
  const remedy = known.length > 0 ? `Remove it, or use one of: ${known.map(quoted).join(', ')}.` : 'Remove it.';
  return `The original has no ${noun} ${quoted(given)}. ${remedy}`;
}

/** Words that are sent again as they were still translate what they did then. */
const rendering = (label: string, of: string, earlier: Rendering | undefined): Rendering => ({
  label,
  of: earlier?.label === label ? (earlier.of ?? of) : of,
});

/** The rows that name a part of the original, each once. */
function paired<Row, Part>(
  { list, noun, refuse }: { list: string; noun: string; refuse: Refuse },
  rows: [name: string, row: Row][],
  parts: Map<string, Part>,
): { name: string; row: Row; part: Part; at: string }[] {
  return rows.flatMap(([name, row], index) => {
    const [part, at] = [parts.get(name), `${list}.${index}`];
    if (part === undefined) refuse(at, unknown(noun, name, [...parts.keys()]));
    else if (rows.findIndex(([other]) => other === name) < index)
      refuse(at, `${quoted(name)} is here twice. Keep one.`);
    else return { name, row, part, at };
    return [];
  });
}

function matchQuestions(
  given: TranslationFields,
  { original, earlier, refuse }: Matching,
): EventTranslation['questions'] {
  const rows = paired(
    { list: 'questions', noun: 'question with the key', refuse },
    (given.questions ?? []).map((row) => [row.key, row]),
    new Map(original.questions?.map((question) => [question.key, question])),
  );
  const entries = rows.map(({ name, row, part: { label, options: known = [] }, at }) => {
    const words = rendering(row.label, label, entryOf(earlier?.questions, name));
    const { options = known, option_labels: labels = [] } = row;
    if (labels.length === 0) return [name, words] as const;
    if (labels.length !== options.length) {
      const message = `There are ${labels.length} options here and ${options.length} in the original. Give one for each, in the same order, or pair each with the original’s words.`;
      refuse(`${at}.options`, message);
      return [name, words] as const;
    }
    const pairs = paired(
      { list: `${at}.options`, noun: 'option', refuse },
      labels.map((each, index) => [options[index] ?? '', each]),
      new Map(known.map((option) => [option, option])),
    );
    if (new Set(labels.map((each) => each.toLowerCase())).size < labels.length)
      refuse(`${at}.options`, 'Two options read the same. Word each in its own way.');
    return [name, { ...words, options: Object.fromEntries(pairs.map((pair) => [pair.name, pair.row])) }] as const;
  });
  return Object.fromEntries(entries);
}

function matchEvent(given: TranslationFields, matching: Matching): Partial<EventTranslation> {
  const { original, earlier, refuse } = matching;
  const { event_location: venue, materials: known = [] } = original;
  if (given.event_location && !venue)
    refuse('event_location', 'The original is online, and has no venue. Remove this.');
  const speakers = paired(
    { list: 'speakers', noun: 'speaker', refuse },
    (given.speakers ?? []).map((row) => [row.name, row]),
    new Map(original.speakers?.map((speaker) => [speaker.name, speaker])),
  ).map(({ name, row: { role, shown_as }, part, at }) => {
    if (role && !part.role) refuse(at, `${quoted(name)} has no role in the original. Add it there first.`);
    const words = role && part.role && rendering(role, part.role, entryOf(earlier?.speakers, name)?.role);
    return [name, { ...(shown_as && { name: shown_as }), ...(words && { role: words }) }] as const;
  });
  const materials = paired(
    { list: 'materials', noun: 'material', refuse },
    (given.materials ?? []).map((row, index) => [row.original ?? known[index]?.label ?? row.label, row.label]),
    new Map(known.map(({ label }) => [label, label])),
  );
  return {
    ...(given.event_location && venue && { venue: rendering(given.event_location, venue, earlier?.venue) }),
    questions: matchQuestions(given, matching),
    speakers: Object.fromEntries(speakers),
    materials: Object.fromEntries(materials.map(({ name, row }) => [name, row])),
  };
}

/** `earlier` is the translation that this replaces, unless this has been checked against the original afresh. */
export function matchWords(
  kind: PageKind,
  given: TranslationFields,
  { html, source: { text } }: { html: string; source: { text: string } },
  matching: Matching,
): StoredTranslation {
  const { original, refuse } = matching;
  const language = otherLanguage(original.language);
  if (given.language === original.language) {
    const message = `The original is in ${LANGUAGE_NAMES[original.language]} too. Write "language: ${language}" here, or in the original if it is that which is in ${LANGUAGE_NAMES[language]}.`;
    refuse('language', message);
  }
  if (html === '' && original.html !== '')
    refuse('source', 'The translation has no text, and the original has one. Write it.');
  const shows = (words: string): boolean => Boolean(original.join_url && showsJoinLink(words, original.join_url));
  if (shows(html)) refuse(`source.${text.split('\n').findIndex(shows) + 1}`, SHOWS_JOIN_LINK);
  const words =
    kind === 'events'
      ? { description: html, ...matchEvent(given, matching) }
      : { content: html, category: given.category ?? null };
  return { language, title: given.title, based_on: original.hash, ...words };
}

/** As publishing takes them, with every row paired by name. */
export function fieldsOf(slug: string, translation: StoredTranslation, original: Original): TranslationFields {
  const { language, title, category, venue, questions, speakers, materials } = translation;
  const words = { translates: slug, language, title };
  if (!questions) return { ...words, category: category ?? null };
  return {
    ...words,
    event_location: venue?.label ?? null,
    questions: (original.questions ?? []).flatMap(({ key }) => {
      const { label, options } = entryOf(questions, key) ?? {};
      const pairs = options && { options: Object.keys(options), option_labels: Object.values(options) };
      return label ? { key, label, ...pairs } : [];
    }),
    speakers: Object.entries(speakers ?? {}).map(([name, each]) => ({
      name,
      role: each.role?.label ?? null,
      shown_as: each.name ?? null,
    })),
    materials: Object.entries(materials ?? {}).map(([was, label]) => ({ original: was, label })),
  };
}

/** The parts whose original has been reworded since they were translated. `withheld` names one that is not shown. */
export function changedParts(
  original: Original,
  translation: StoredTranslation,
): { part: string; withheld?: string }[] {
  const { event_location = null, questions = [], speakers = [] } = original;
  const differs = (words: Rendering | undefined, now: string | null): boolean =>
    words !== undefined && now !== null && !isRenderingOf(words, now);
  return [
    ...(differs(translation.venue, event_location) ? [{ part: 'event_location', withheld: 'venue' }] : []),
    ...questions
      .filter(({ key, label }) => differs(entryOf(translation.questions, key), label))
      .map(({ key, type }) => ({
        part: `questions.${key}`,
        ...(type === 'consent' && { withheld: `consent ${quoted(key)}` }),
      })),
    ...speakers
      .filter(({ name, role }) => differs(entryOf(translation.speakers, name)?.role, role))
      .map(({ name }) => ({ part: `speakers.${name}`, withheld: `role of ${quoted(name)}` })),
  ];
}

export function notesOn(original: Original, translation: StoredTranslation): Remark[] {
  const untranslated = original.questions?.filter(({ key }) => !entryOf(translation.questions, key)) ?? [];
  return [
    ...changedParts(original, translation).flatMap(({ part, withheld }) => {
      const message = `The ${withheld} has changed in the original and not here, so the original’s words are shown.`;
      return withheld ? { field: part.replace(/\..*/s, ''), message } : [];
    }),
    ...untranslated.map(({ label }) => ({
      field: 'questions',
      message: `${quoted(label)} has no translation, so it is asked in the original’s words.`,
    })),
    ...notesOnSecrets({ ...original, translation }, translation.description ?? ''),
  ];
}
