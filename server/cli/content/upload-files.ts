import type { LinkedFile } from '#server/core/content/linked-files.ts';
import type { ContentItem } from '#server/core/content/read-content.ts';
import { UserError } from '#server/platform/user-error.ts';
import { uploadImageAnswer } from '#shared/contracts/operator-content.ts';
import { knownFilesAnswer, type FieldRow } from '#shared/contracts/source.ts';
import { FILE_PARTS, isFileList } from '#shared/rules/event-options.ts';
import type { OperatorClient } from '../operator-client.ts';

const ROUTES = { picture: '/operator/media', attachment: '/operator/attachments' };

/** For each file that core has already, the id that it has it under. */
export async function findKnown(
  operator: OperatorClient,
  files: Pick<LinkedFile, 'stored' | 'size'>[],
): Promise<Map<string, string>> {
  if (files.length === 0) return new Map();
  const body = { files: files.map(({ stored, size }) => ({ id: stored.id, size })) };
  return new Map(
    Object.entries((await operator.call('POST', '/operator/files/known', knownFilesAnswer, body)).stored_as),
  );
}

export async function uploadFiles(operator: OperatorClient, files: LinkedFile[]): Promise<void> {
  for (const { kind, stored, read } of files) {
    const { id } = await operator.call('POST', ROUTES[kind], uploadImageAnswer, await read());
    if (id !== stored.id)
      throw new UserError('A picture or PDF changed while it was being published. Run the command again.');
  }
}

/** A picture that `pull` wrote stands for the stored one, whose size core knows. */
export function withStoredIds<Content extends { title: string; image_id?: string | null }>(
  item: ContentItem<Content>,
  known: ReadonlyMap<string, string>,
): ContentItem<Content> {
  const { fields, how } = item;
  const files = Object.entries(how.source.files).map(([reference, file]) => {
    const id = known.get(file.id) ?? file.id;
    return [reference, id === file.id ? file : { id }] as const;
  });
  const stored = (id: unknown): unknown => (typeof id === 'string' && known.get(id)) || id;
  const lists = Object.entries<unknown>(fields).flatMap(([name, rows]) => {
    if (!isFileList(name) || !Array.isArray(rows) || 'translates' in fields) return [];
    const part = FILE_PARTS[name];
    return [[name, rows.map((row: FieldRow) => ({ ...row, [part]: stored(row[part]) }))] as const];
  });
  return {
    ...item,
    fields: { ...fields, ...Object.fromEntries(lists), ...(fields.image_id && { image_id: stored(fields.image_id) }) },
    how: { ...how, source: { ...how.source, files: Object.fromEntries(files) } },
  };
}
