import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { findIgnoringCase } from '#server/core/content/disk.ts';
import { imageIdOf } from '#server/core/media/check-image.ts';
import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { readTextAnswer, sourceAnswer, type PageKind, type StoredPage } from '#shared/contracts/source.ts';
import { filesOfFields } from '#shared/rules/event-options.ts';
import { textOf } from '#shared/rules/page-fields.ts';
import { CoreRefusal, withOperator, type OperatorClient } from '../operator-client.ts';
import { counted, print } from '../output.ts';
import { pulledFile, type Placement } from './pulled-file.ts';
import { slugOf } from './slug-of.ts';

export type PullOptions = {
  into?: string;
  revision?: string;
  draft?: boolean;
  overwrite?: boolean;
  translation?: boolean;
};

const EXTENSIONS: Record<string, string> = { 'image/svg+xml': 'svg', 'application/pdf': 'pdf' };
// A name comes from whoever wrote the text, so it is followed only downwards, to a picture or a PDF.
const SAFE_NAME =
  /^(?:\.\/)?(?:[^./\\:*?"<>|\p{Cc}][^/\\:*?"<>|\p{Cc}]{0,100}\/){0,5}[^./\\:*?"<>|\p{Cc}][^/\\:*?"<>|\p{Cc}]{0,100}\.(?:jpe?g|png|webp|svg|gif|avif|pdf)$/iu;
const VERSION_LINE = /^version: .*\n/m;

type Download = { id: string; bytes: Buffer; extension: string };

/** Every file of the text by its name there, those that it names by their address on the site too. */
async function filesOf(operator: OperatorClient, { source }: StoredPage): Promise<[string, string][]> {
  const { format, text } = source;
  const wanted = text.includes('/media/')
    ? (await operator.call('POST', '/operator/texts/read', readTextAnswer, { format, text })).files
    : [];
  const onSite = wanted.flatMap(({ reference }) => {
    const id = /^\/media\/([0-9a-f]{32})\//.exec(reference)?.[1];
    return id ? [[reference, id] satisfies [string, string]] : [];
  });
  return [
    ...new Map([...onSite, ...Object.entries(source.files).map(([name, { id }]): [string, string] => [name, id])]),
  ];
}

async function download(operator: OperatorClient, id: string): Promise<Download | undefined> {
  try {
    const response = await operator.request('GET', `/operator/files/${id}`);
    const extension = EXTENSIONS[response.headers.get('content-type') ?? ''] ?? 'webp';
    return { id, bytes: Buffer.from(await response.arrayBuffer()), extension };
  } catch (error) {
    // The text names an address that has nothing behind it.
    if (error instanceof CoreRefusal && error.reason === 'not_found') return undefined;
    throw error;
  }
}

/** Writes the file unless another has its name. The original of a stored picture counts as that picture. */
async function put(target: string, { id, bytes }: Download): Promise<boolean> {
  const existing = await findIgnoringCase(target);
  if (existing)
    return readFile(existing).then(
      (there) => there.equals(bytes) || imageIdOf(there) === id,
      () => false,
    );
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(target, bytes, { flag: 'wx' });
  return true;
}

async function writeFiles(
  operator: OperatorClient,
  page: StoredPage,
  folder: string,
): Promise<Placement & { count: number }> {
  async function putAside(file: Download): Promise<string> {
    const name = `./${page.slug}-files/${file.id.slice(0, 12)}.${file.extension}`;
    if (await put(path.join(folder, name), file)) return name;
    throw new UserError(
      `${path.join(folder, name)} has been changed. Move it, or pull into another folder with --into.`,
    );
  }
  const byId = new Map<string, string>();
  for (const id of new Set(Object.values(filesOfFields(page.fields)).flat())) {
    const file = await download(operator, id);
    if (file) byId.set(id, await putAside(file));
  }
  const placement = { byId, moved: new Map<string, string>(), count: byId.size };
  for (const [reference, id] of await filesOf(operator, page)) {
    const file = await download(operator, id);
    if (!file) continue;
    const name = unescape(reference);
    // A drawing is stored as a picture, which no program would open under a drawing's name.
    const mayKeepName = SAFE_NAME.test(name) && /\.svg$/i.test(name) === (file.extension === 'svg');
    if (!mayKeepName || !(await put(path.join(folder, name), file)))
      placement.moved.set(reference, await putAside(file));
    placement.count++;
  }
  return placement;
}

async function writePage(
  operator: OperatorClient,
  kind: PageKind,
  page: StoredPage,
  { into = '.', revision, overwrite }: PullOptions,
): Promise<void> {
  const name = 'translates' in page.fields ? `${page.slug}.${textOf(page.fields.language)}` : page.slug;
  const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
  const file = path.join(into, `${name}.${page.source.format === 'html' ? 'html' : 'md'}`);
  const existing = overwrite ? undefined : await readFile(file, 'utf8').catch(() => undefined);
  const wouldLoseWork = new UserError(
    `${file} exists and differs, so it was left alone. Add --overwrite, or --into FOLDER.`,
  );
  if (existing !== undefined && !existing.trimEnd().endsWith(page.source.text)) throw wouldLoseWork;
  try {
    const { count, ...placement } = await writeFiles(operator, page, into);
    const text = pulledFile(page, placement, time_zone);
    if (existing !== undefined && existing.replace(VERSION_LINE, '') !== text.replace(VERSION_LINE, ''))
      throw wouldLoseWork;
    await mkdir(into, { recursive: true });
    await writeFile(file, text);
    const what = page.draft ? 'the draft' : `version ${revision?.trim() ?? page.version}`;
    const extras = count > 0 ? `, with ${counted(count, 'picture or PDF', 'pictures and PDFs')}` : '';
    print(
      `Wrote ${file}: ${what}${extras}. Edit it, then run: gardawan ${kind} publish ${/\s/.test(file) ? `"${file}"` : file}`,
    );
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error && 'code' in error)) throw error;
    throw new UserError(
      `Cannot write in ${into} (${String(error.code)}). Choose a folder that you may write to, with --into.`,
    );
  }
}

export function pull(kind: PageKind, given: string, options: PullOptions): Promise<void> {
  const { revision, draft, translation } = options;
  if (revision !== undefined && !/^[1-9]\d{0,8}$/.test(revision.trim())) {
    throw new UserError(`--revision takes a version's number. See: gardawan ${kind} revisions ${given}`);
  }
  return withOperator(async (operator) => {
    const slug = await slugOf(operator, kind, given);
    const read = (query: string): Promise<StoredPage> =>
      operator.call('GET', `/operator/${kind}/${slug}/source?${query}`, sourceAnswer);
    const which = revision ? `version=${revision.trim()}` : draft ? 'draft=true' : '';
    await writePage(operator, kind, await read(translation ? `${which}&translation=true` : which), options);
    if (which || translation) return;
    const translated = await read('translation=true').catch((error: unknown) => {
      if (!(error instanceof CoreRefusal && error.reason?.endsWith('not_found'))) throw error;
    });
    if (translated) await writePage(operator, kind, translated, options);
  });
}
