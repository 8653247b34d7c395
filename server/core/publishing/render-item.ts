import { Failure } from '#server/platform/http/failure.ts';
import type { Publishing } from '#shared/contracts/operator-content.ts';
import type { PageKind, Source } from '#shared/contracts/source.ts';
import { filesOfFields } from '#shared/rules/event-options.ts';
import { JOIN_LINK_SHOWN, showsJoinLink } from '../content/join-link.ts';
import type { Remark } from '../content/problem.ts';
import type { Compile } from '../content/text/compiler.ts';
import { fillIn, wantedFiles } from '../content/text/fill-in.ts';
import type { Core } from '../core.ts';
import { KINDS, type PageFields } from './pages.ts';
import { deadSiteLinks } from './site-links.ts';
import { completeFiles, type FileIds } from './stored-files.ts';

const MOST_NOTES = 100;

export type Publisher = Core & { compile: Compile };

export type Item<Fields> = {
  fields: Fields;
  source: Source;
  /** Sent as bare HTML, by a caller that keeps no source. */
  isBare: boolean;
  how: Omit<Publishing, 'source'>;
};

export type Rendered<Fields = PageFields> = Item<Fields> & {
  index: number;
  html: string;
  notes: Remark[];
  files: FileIds;
};

/** `list` is the part of the request that holds the item. */
type Batch = { kind: PageKind; paths: ReadonlySet<string>; list?: string };

function inOrder(notes: Remark[]): Remark[] {
  const distinct = new Map(notes.map((note) => [`${note.line} ${note.message}`, note]));
  const sorted = [...distinct.values()].toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (sorted.length <= MOST_NOTES) return sorted;
  return [...sorted.slice(0, MOST_NOTES), { message: `${sorted.length - MOST_NOTES} more notes follow these.` }];
}

export async function renderItem<Fields extends PageFields>(
  { db, compile }: Publisher,
  { kind, paths, list = KINDS[kind].list }: Batch,
  item: Item<Fields>,
  index: number,
): Promise<Rendered<Fields>> {
  const compiled = await compile(item.source);
  const wanted = wantedFiles(compiled);
  const files = await completeFiles(db, wanted, item.source.files);
  const { html, notes, problems, missingPictures } = fillIn(compiled, files);
  // Bare HTML has no way to bring a file, and may count on a picture that something else serves.
  const [problem] = item.isBare ? problems : [...problems, ...missingPictures];
  if (problem) {
    const message = problem.line ? `Line ${problem.line}: ${problem.message}` : problem.message;
    const field = `${list}.${index}.${item.isBare ? KINDS[kind].text : 'source'}`;
    throw new Failure('invalid', message, { fields: { [field]: message } });
  }
  const { slug, join_url } = item.fields;
  if (!item.isBare && typeof join_url === 'string' && showsJoinLink(html, join_url)) {
    throw new Failure('invalid', JOIN_LINK_SHOWN, { fields: { [`events.${index}.join_url`]: JOIN_LINK_SHOWN } });
  }
  const deadLinks = await deadSiteLinks(db, { kind, slug, sitePaths: compiled.sitePaths }, paths);
  const idsOf = (of: string): string[] =>
    wanted.flatMap(
      ({ kind: is, reference }) => (is === of && Object.hasOwn(files, reference) && files[reference]?.id) || [],
    );
  const own = filesOfFields(item.fields);
  return {
    ...item,
    source: { ...item.source, files },
    index,
    html,
    notes: inOrder([...notes, ...missingPictures, ...deadLinks]),
    files: {
      pictures: [...own.pictures, ...idsOf('picture')],
      attachments: [...own.attachments, ...idsOf('attachment')],
    },
  };
}
