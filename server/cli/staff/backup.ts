import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { BadBackup, verifyBackup, type Header } from '#server/core/backup/format.ts';
import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import {
  BACKUP_SECRET_HEADER,
  restoreAnswer,
  type Replaced,
  type Restored,
} from '#shared/contracts/operator-records.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { withAdvice } from '../advice.ts';
import { withOperator, type OperatorClient } from '../operator-client.ts';
import { counted, print } from '../output.ts';
import { explainFileFault, STANDARD_STREAM, writeWhole } from './destination.ts';
import { createProgress, megabytes } from './progress.ts';

export type BackupOptions = { force?: boolean };
export type RestoreOptions = { replace?: boolean; breakLinks?: boolean };

type Bytes = AsyncIterable<Uint8Array>;

const NOUNS = {
  events: 'event',
  articles: 'article',
  media: 'image',
  attachments: 'attachment',
  registrations: 'registration',
  leads: 'lead',
};

function contentsOf(rows: Header['rows']): string {
  return Object.entries(NOUNS)
    .filter(([table]) => table !== 'attachments' || rows[table])
    .map(([table, noun]) => counted(rows[table] ?? 0, noun))
    .join(', ');
}

async function* withProgress(source: Bytes, doing: string): Bytes {
  const progress = createProgress();
  let bytes = 0;
  try {
    for await (const chunk of source) {
      bytes += chunk.length;
      progress.show(`${doing}: ${megabytes(bytes)}`);
      yield chunk;
    }
  } finally {
    progress.clear();
  }
}

async function* download(operator: OperatorClient, route: string): Bytes {
  const { body } = await operator.request('GET', route);
  try {
    if (body) yield* body;
  } catch (error) {
    throw new UserError('The backup was cut off, and is not kept. Check that core is running, then try again.', {
      cause: error,
    });
  }
}

/** Reads the backup as a restore would while it is written, so that one which is kept is known to be whole. */
async function writeVerified(source: Bytes, write: (chunks: Bytes) => Promise<void>): Promise<Header> {
  const copy = new PassThrough();
  const writing = write(copy);
  async function* copied(): Bytes {
    for await (const chunk of source) {
      await new Promise((resolve) => copy.write(chunk, resolve));
      yield chunk;
    }
    copy.end();
  }
  const [header] = await Promise.all([verifyBackup(copied()), writing]).finally(() => copy.destroy());
  return header;
}

export async function backUp(file: string, { force }: BackupOptions): Promise<void> {
  const { rows, app_secret: secret } = await writeWhole(file, { force, binary: true }, (write) =>
    withOperator((operator) =>
      writeVerified(withProgress(download(operator, '/operator/backup'), 'Backing up'), write),
    ),
  );
  const where = file === STANDARD_STREAM ? '' : ` to ${file}`;
  const advice = secret.value
    ? 'It holds personal data and the generated APP_SECRET: keep it private.'
    : 'It holds personal data: keep it private. APP_SECRET is not in it; keep that too, for the links already mailed.';
  (where ? process.stdout : process.stderr).write(`Backed up ${contentsOf(rows)}${where}.\n${advice}\n`);
}

/** A file is checked here first, so that a bad one never locks the database. A pipe can be read only once. */
async function checkedSource(file: string): Promise<() => Bytes> {
  if (file === STANDARD_STREAM) {
    if (process.stdin.isTTY) throw new UserError('Name the backup file, or pipe it in.');
    return () => process.stdin;
  }
  try {
    if (!(await stat(file)).isFIFO()) await verifyBackup(withProgress(createReadStream(file), 'Checking'));
  } catch (error) {
    if (error instanceof BadBackup) {
      throw new UserError(withAdvice(`${file}: ${error.message} Nothing was restored.`, error.reason));
    }
    throw explainFileFault(error, `read ${file}`);
  }
  return () => createReadStream(file);
}

/** Read only as fast as it is sent. */
function requestBody(bytes: Bytes): ReadableStream<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

function reportRestored({ created_at, rows, links, deliveries_waiting: waiting }: Restored, timeZone: string): void {
  print(`Restored the backup of ${formatDate(created_at, timeZone)}: ${contentsOf(rows)}.`);
  print(
    links === 'kept'
      ? 'Links already mailed keep working, as long as this site’s APP_SECRET stays as it is now.'
      : 'Links already mailed no longer work. A registrant can have their mail sent again from the event’s page.',
  );
  if (waiting > 0) print(`The worker will send what was still waiting: ${counted(waiting, 'delivery', 'deliveries')}.`);
}

/** Core has its own copy by now, so a folder that cannot be written to is no reason to fail. */
async function fetchReplaced(operator: OperatorClient, replaced: Replaced, timeZone: string): Promise<void> {
  const file = path.resolve(`gardawan-replaced-${new Date().toISOString().replace(/[-:.]/g, '')}.gz`);
  print(`What it replaced was first saved as a backup: ${contentsOf(replaced.rows)}.`);
  try {
    await writeWhole(file, { binary: true }, (write) =>
      writeVerified(withProgress(download(operator, replaced.path), 'Saving'), write),
    );
    print(`It is in ${file}, which holds personal data: keep it private.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    process.stderr.write(`No copy of it was made here. ${error.message}\n`);
  }
  print(`Core keeps it until ${formatDate(replaced.kept_until, timeZone)}, at GET ${replaced.path}`);
}

export async function restore(file: string, { replace = false, breakLinks = false }: RestoreOptions): Promise<void> {
  const read = await checkedSource(file);
  const secret = process.env.BACKUP_APP_SECRET?.trim();
  await withOperator(async (operator) => {
    const site = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const response = await operator.request('POST', `/operator/restore?replace=${replace}&break_links=${breakLinks}`, {
      body: requestBody(withProgress(read(), 'Restoring')),
      type: 'application/gzip',
      headers: secret ? { [BACKUP_SECRET_HEADER]: Buffer.from(secret).toString('base64') } : {},
    });
    const restored = restoreAnswer.parse(await response.json());
    reportRestored(restored, site.time_zone);
    if (restored.replaced) await fetchReplaced(operator, restored.replaced, site.time_zone);
    else if (replace && restored.replaced === undefined)
      print('This core is an older release, and saved nothing of what it replaced.');
  });
}
