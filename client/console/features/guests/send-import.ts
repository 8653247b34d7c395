import type { ImportOptions, ImportProgress, ImportReport } from '#shared/contracts/guests.ts';
import { IMPORT_BYTES, IMPORT_TOO_LARGE } from '#shared/rules/guest-limits.ts';
import { ApiError, request, withQuery } from '#client/console/api/call.ts';

const CUT_OFF = 'The connection was lost, and the import may have gone on. Import again: nobody is added twice.';

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

export async function sendImport(
  slug: string,
  file: Blob,
  options: Partial<ImportOptions>,
  onProgress?: (progress: ImportProgress) => void,
): Promise<ImportReport> {
  if (file.size > IMPORT_BYTES) throw new ApiError(413, { error: IMPORT_TOO_LARGE });
  const path = withQuery(`/events/${slug}/guests/import`, { ...options, progress: true });
  const response = await request('POST', path, { body: file });
  try {
    for await (const line of linesOf(response)) {
      const said = JSON.parse(line) as ImportProgress | ImportReport;
      if ('rows' in said) return said;
      onProgress?.(said);
    }
  } catch {
    // To the reader, the same as an answer that ends early.
  }
  throw new ApiError(0, { error: CUT_OFF });
}
