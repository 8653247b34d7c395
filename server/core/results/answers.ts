// How an event's questions were answered.
import { sql } from 'kysely';
import { usualStatus } from '#shared/contracts/answers.ts';
import type { AnswerValue, Question } from '#shared/contracts/questions.ts';
import type { Results } from '#shared/contracts/results.ts';
import type { Db } from '../db/schema.ts';
import { byKey } from '../exports/by-key.ts';
import { askedConsents, consentStands } from '../exports/questions.ts';
import { CLAIMS_ADDRESS, statusIn } from '../registrations/statuses.ts';

// A question that once took text has as many dropped options as it had answers.
const MOST_DROPPED = 12;

type Given = { key: string; value: AnswerValue; count: number };

function tally({ key, label, type, options = [] }: Question, given: Given[]): Results['choices'][number] {
  const counts = new Map(options.map((option) => [option, 0]));
  let answered = 0;
  for (const { value, count } of given) {
    // The key may have been a consent's before.
    if (typeof value === 'boolean') continue;
    answered += count;
    for (const option of [value].flat()) counts.set(option, (counts.get(option) ?? 0) + count);
  }
  const listed = [...counts].map(([option, count]) => ({ option, count, dropped: !options.includes(option) }));
  const dropped = listed.filter((each) => each.dropped).toSorted((a, b) => b.count - a.count);
  const shown = [...listed.filter((each) => !each.dropped), ...dropped.slice(0, MOST_DROPPED)];
  return { key, label, several: type === 'choices', answered, options: shown };
}

async function countChoices(db: Db, eventId: number): Promise<Results['choices']> {
  const event = await db.selectFrom('events').select('questions').where('id', '=', eventId).executeTakeFirstOrThrow();
  const questions = event.questions.filter(({ type }) => type === 'choice' || type === 'choices');
  if (questions.length === 0) return [];
  const { rows } = await sql<Given>`
    select key, answers -> key -> 'value' as value, count(*)
    from registrations, unnest(${questions.map(({ key }) => key)}::text[]) as key
    where event_id = ${eventId} and ${CLAIMS_ADDRESS} and answers -> key is not null group by 1, 2
  `.execute(db);
  const given = byKey(rows);
  return questions.map((question) => tally(question, given.get(question.key) ?? []));
}

async function countConsents(db: Db, eventId: number): Promise<Results['consents']> {
  const consents: Results['consents'] = [];
  for (const [key, asked] of byKey(await askedConsents(db, eventId))) {
    const agreed = await consentStands(db, eventId, key);
    const { rows } = await sql<{ people: number }>`
      select count(*) as people from registrations
      where event_id = ${eventId} and ${statusIn(usualStatus.options)} and ${agreed.where}
    `.execute(db);
    consents.push({ key, wordings: asked.map(({ label }) => label), people: rows[0]?.people ?? 0 });
  }
  return consents;
}

export async function countAnswers(db: Db, eventId: number): Promise<Pick<Results, 'choices' | 'consents'>> {
  return { choices: await countChoices(db, eventId), consents: await countConsents(db, eventId) };
}
