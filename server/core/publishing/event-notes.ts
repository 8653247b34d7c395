// What staff should know of a change to an event, though it stops nothing.
import { sql } from 'kysely';
import type { Question } from '#shared/contracts/questions.ts';
import { quoted, type Remark } from '../content/problem.ts';
import type { Db, EventRow } from '../db/schema.ts';
import { statusIn } from '../registrations/statuses.ts';
import { IS_PLACEHOLDER } from '../samples/placeholders.ts';
import { notesOnBothTexts } from './secret-notes.ts';

/** How many registrations hold an answer, by key. */
export async function countAnswers(db: Db, slug: string): Promise<Map<string, number>> {
  const { rows } = await sql<{ key: string; count: number }>`
    select key, count(*) from registrations, jsonb_object_keys(answers) key
    where event_id = (select id from events where slug = ${slug}) group by key
  `.execute(db);
  return new Map(rows.map(({ key, count }) => [key, count]));
}

const NEW_KEY = 'For a different purpose, give it a new key.';

function noteOn(was: Question | undefined, is: Question | undefined, count: number): string | undefined {
  const answers = count === 1 ? '1 answer' : `${count.toLocaleString('en')} answers`;
  const kept = `No answer is lost: it has ${answers}, kept with the words that were asked.`;
  if (!is) return was && `${quoted(was.label)} is removed. ${kept}`;
  const name = quoted(is.label);
  if (!was) return `${name} takes over the ${answers} of a question that was removed. ${NEW_KEY}`;
  if (was.type !== is.type) return `${name} is now another type of question. ${kept}`;
  if (is.type === 'consent' && was.label !== is.label)
    return `The words of the consent ${name} change. Whoever agreed to the old words (${answers}) stays on its list, with the words that they agreed to. ${NEW_KEY}`;
  const hasLostOption = was.options?.some((option) => !is.options?.includes(option));
  return was.label !== is.label || hasLostOption ? `${name} is changed. ${kept}` : undefined;
}

async function notesOnAnswers(db: Db, before: EventRow, after: EventRow): Promise<Remark[]> {
  if (JSON.stringify(before.questions) === JSON.stringify(after.questions)) return [];
  return [...(await countAnswers(db, after.slug))].flatMap(([key, count]) => {
    const [was, is] = [before, after].map(({ questions }) => questions.find((question) => question.key === key));
    const message = noteOn(was, is, count);
    return message ? { field: 'questions', message } : [];
  });
}

async function notesOnApproval(db: Db, before: EventRow, after: EventRow): Promise<Remark[]> {
  if (before.approval || !after.approval) return [];
  const { rows } = await sql<{ count: number }>`
    select count(*) from registrations
    where event_id = ${after.id} and ${statusIn(['pending', 'confirmed', 'waiting'])} and not ${IS_PLACEHOLDER}
  `.execute(db);
  const count = rows[0]?.count ?? 0;
  const people = count === 1 ? '1 person who already has' : `${count.toLocaleString('en')} people who already have`;
  const message = `The ${people} a seat or a place in line will not be reviewed. Remove any whom you would decline.`;
  return count > 0 ? [{ field: 'approval', message }] : [];
}

export async function notesOnEvent(db: Db, before: EventRow | undefined, after: EventRow): Promise<Remark[]> {
  if (!before) return notesOnBothTexts(after);
  return [
    ...(await notesOnAnswers(db, before, after)),
    ...(await notesOnApproval(db, before, after)),
    ...notesOnBothTexts(after),
  ];
}
