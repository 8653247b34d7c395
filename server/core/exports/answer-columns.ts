// A registration's answers in a file: as they are in JSON, and spread over columns in a table.
import type { AskedQuestion } from '#shared/contracts/operator-records.ts';
import type { RegistrationRecord } from '#shared/contracts/records.ts';
import { byKey } from './by-key.ts';
import { siteClock, type Row, type Sheet } from './formats/sheet.ts';

type Answered = Row & Pick<RegistrationRecord, 'answers' | 'answer_labels' | 'consents'>;

// The key keeps a question called "Company" apart from the column of that name, and from a column of times.
const headingOf = (key: string, label: string): string => `${label} [${key}]`;
const timeHeadings = (key: string): [given: string, withdrawn: string] => [`${key}.given_at`, `${key}.withdrawn_at`];

async function* eachRow(pages: Sheet['pages'], change: (row: Answered) => Row): AsyncGenerator<Row[]> {
  for await (const rows of pages) yield rows.map((row) => (row.answers ? change(row) : row));
}

function spread(row: Answered): Row {
  const cells: Row = { ...row };
  for (const [key, label] of Object.entries(row.answer_labels ?? {})) cells[headingOf(key, label)] = row.answers?.[key];
  for (const { key, given_at, withdrawn_at } of row.consents ?? []) {
    const [given, withdrawn] = timeHeadings(key);
    cells[given] = given_at;
    cells[withdrawn] = withdrawn_at;
  }
  return cells;
}

/** Each wording has a column of its own, so that no answer stands under words that its person never saw. */
export function withAnswerColumns(sheet: Sheet, questions: AskedQuestion[]): Sheet {
  const headings = [...byKey(questions)].flatMap(([key, wordings]) => [
    ...new Set(wordings.map(({ label }) => headingOf(key, label))),
    ...(wordings.some(({ is_consent }) => is_consent) ? timeHeadings(key) : []),
  ]);
  return { ...sheet, columns: [...sheet.columns, ...headings], pages: eachRow(sheet.pages, spread) };
}

export function withAnswerFields(sheet: Sheet): Sheet {
  const { iso } = siteClock(sheet.timeZone);
  const inSiteTime = (row: Answered): Row => ({
    ...row,
    consents: row.consents?.map((consent) => ({
      ...consent,
      given_at: iso(consent.given_at),
      withdrawn_at: consent.withdrawn_at && iso(consent.withdrawn_at),
    })),
  });
  const columns = [...sheet.columns, 'answers', 'answer_labels', 'consents'];
  return { ...sheet, columns, pages: eachRow(sheet.pages, inSiteTime) };
}
