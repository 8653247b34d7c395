import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { domainToUnicode } from 'node:url';
import PostalMime from 'postal-mime';
import { mailDirectory } from '#server/platform/config/mail-directory.ts';
import type { Settings } from '#server/platform/config/settings.ts';
import type { OutboxRow } from '../db/schema.ts';

const MESSAGE_ID_IN_NAME = /^\d+-([0-9a-f-]{36})\.eml/;

function comparable(address: string): string {
  return address.replace(/[^@]*$/, (domain) => domainToUnicode(domain)).toLowerCase();
}

async function isToOrAbout(file: string, email: string, { CONTACT_EMAIL }: Settings): Promise<boolean> {
  const raw = await readFile(file).catch(() => Buffer.alloc(0));
  const end = raw.indexOf('\r\n\r\n');
  const { to = [], replyTo = [] } = await PostalMime.parse(end < 0 ? raw : raw.subarray(0, end + 4));
  // The mail that tells staff of a lead replies to that lead. Every other mail replies to the company.
  const people = [...to, ...replyTo.filter(({ address }) => address !== CONTACT_EMAIL)];
  return people.some(({ address }) => address !== undefined && comparable(address) === comparable(email));
}

export function messageIdsOf(deliveries: Pick<OutboxRow, 'message_id' | 'digest_id'>[]): string[] {
  return deliveries.flatMap(({ message_id, digest_id }) => (digest_id ? [message_id, digest_id] : message_id));
}

/** The files of these messages; with `email`, also that person's mail whose record is gone, as after a restore. */
export async function findMailFiles(settings: Settings, messageIds: string[], email?: string): Promise<string[]> {
  const directory = mailDirectory(settings);
  if (!existsSync(directory)) return [];
  const wanted = new Set(messageIds);
  const found = [];
  for (const name of await readdir(directory)) {
    const messageId = MESSAGE_ID_IN_NAME.exec(name)?.[1];
    if (!messageId) continue;
    const file = path.join(directory, name);
    if (wanted.has(messageId) || (email && (await isToOrAbout(file, email, settings)))) found.push(file);
  }
  return found;
}

export async function removeMailFiles(settings: Settings, messageIds: string[], email?: string): Promise<number> {
  const files = await findMailFiles(settings, messageIds, email);
  for (const file of files) await rm(file, { force: true });
  return files.length;
}
