// A page's content, on its way to core.
import { call } from '#client/console/api/call.ts';
import type { Content } from '#shared/contracts/editing.ts';
import type { Published, ShownMail } from '#shared/contracts/operator-content.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { DEFAULT_LANGUAGE } from '#shared/language.ts';
import { UNSET_OPTIONS } from '#shared/rules/event-options.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { slugify } from '#shared/rules/slug.ts';
import { attendanceOf, hasOptions, linesOf, rowsOf, type Values } from './form.ts';

export type Address = { kind: PageKind; slug: string };
export type Outcome = Published & { mail?: ShownMail; cancelled?: boolean; seats_taken?: number };
type How = { dry_run?: boolean; preview?: boolean; overwrite?: boolean; working_copy?: string };

export const pathOf = ({ kind, slug }: Address): string => `/${kind}/${slug}`;

export const randomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');

/** The form keeps blank lines, and remembers a venue, a link or options while their kind is changed back and forth. */
function tidiedEvent(typed: Values): Values {
  const { hybrid: _hybrid, ...fields } = typed;
  const places: Record<ReturnType<typeof attendanceOf>, Values> = {
    online: { event_location: null, map_url: null },
    offline: { join_url: null },
    // Empty and not absent, so that it is asked for.
    hybrid: { join_url: fields.join_url ?? '' },
  };
  return {
    ...UNSET_OPTIONS,
    ...fields,
    ...places[attendanceOf(typed)],
    blocked_domains: linesOf(fields.blocked_domains).flatMap((line) => line.split(/[\s,;]+/).filter(Boolean)),
    questions: rowsOf(fields.questions).map((question) => ({
      ...question,
      options: hasOptions(question) ? linesOf(question.options).filter((option) => option.trim()) : undefined,
    })),
  };
}

export function outgoing({ fields, source, version }: Content): Content {
  return { fields: fields.event_type ? tidiedEvent(fields) : fields, source, version };
}

export async function publish({ kind, slug }: Address, content: Content, how: How): Promise<Outcome> {
  const { dry_run, preview, ...own } = how;
  const { fields, ...rest } = outgoing(content);
  const items = [{ language: DEFAULT_LANGUAGE, ...fields, slug, ...rest, ...own }];
  const batch = kind === 'events' ? { events: items, show_mail: true } : { articles: items };
  const { data } = await call<{ data: [Outcome] }>('POST', `/${kind}`, { body: { ...batch, dry_run, preview } });
  return data[0];
}

/** Refused if the address is taken. */
export async function createDraft(address: Address, content: Omit<Content, 'version'>): Promise<void> {
  const body = { ...outgoing({ ...content, version: 0 }), working_copy: randomName(), counter: 1, is_new: true };
  await call('POST', `${pathOf(address)}/draft`, { body });
}

export const isSameText = (one: Content, other: Content): boolean =>
  JSON.stringify([one.fields, one.source]) === JSON.stringify([other.fields, other.source]);

/** Keeps content that is about to be replaced as a draft of its own, and gives that draft's title. */
export async function setAside(address: Address, content: Content): Promise<string> {
  const title = `${textOf(content.fields.title)} (set aside)`;
  const slug = slugify(`${address.slug.slice(0, 100)} aside ${randomName().slice(0, 6)}`);
  await createDraft({ ...address, slug }, { ...content, fields: { ...content.fields, title } });
  return title;
}
