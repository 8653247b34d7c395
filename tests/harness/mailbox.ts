import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeHTMLAttribute } from 'entities';
import PostalMime, { type Address } from 'postal-mime';
import { waitUntil } from './wait.ts';

export type Attachment = { filename: string | null; mimeType: string; content: Buffer };

export type Mail = {
  to: string[];
  from: string;
  subject: string;
  text: string;
  html: string;
  messageId: string;
  /** By lower-case name. */
  headers: Record<string, string>;
  attachments: Attachment[];
  links: string[];
  /** The link that contains `part`. Throws when there is none. */
  link: (part: string) => string;
  raw: string;
};

export type Mailbox = {
  /** Oldest first. */
  all: () => Promise<Mail[]>;
  to: (address: string) => Promise<Mail[]>;
  waitFor: (address: string, options?: { subject?: RegExp | string; timeout?: number }) => Promise<Mail>;
};

function addressesOf(entry: Address): string[] {
  return entry.group ? entry.group.map((member) => member.address) : [entry.address];
}

function linksIn(text: string, html: string): string[] {
  const inHtml = [...html.matchAll(/href="([^"]+)"/g)].map(([, href = '']) => decodeHTMLAttribute(href));
  return [...new Set([...inHtml, ...(text.match(/https?:\/\/[^\s<>"]*[^\s<>".,)]/g) ?? [])])];
}

export async function parseMail(raw: Buffer): Promise<Mail> {
  const parsed = await PostalMime.parse(raw);
  const { subject = '', text = '', html = '', messageId = '' } = parsed;
  const links = linksIn(text, html);
  return {
    to: (parsed.to ?? []).flatMap(addressesOf),
    from: parsed.from?.address ?? '',
    subject,
    text,
    html,
    messageId,
    headers: Object.fromEntries(parsed.headers.map(({ key, value }) => [key, value])),
    attachments: parsed.attachments.map(({ filename, mimeType, content }) => ({
      filename,
      mimeType,
      content: typeof content === 'string' ? Buffer.from(content) : Buffer.from(new Uint8Array(content)),
    })),
    links,
    link(part) {
      const found = links.find((link) => link.includes(part));
      if (!found) throw new Error(`"${subject}" has no link with ${part}, only: ${links.join(' ')}`);
      return found;
    },
    raw: raw.toString(),
  };
}

/** A mailbox over any list of raw messages. Each buffer is parsed once. */
export function createMailbox(listMessages: () => Buffer[]): Mailbox {
  const parsed = new WeakMap<Buffer, Promise<Mail>>();

  function parseOnce(raw: Buffer): Promise<Mail> {
    const mail = parsed.get(raw) ?? parseMail(raw);
    parsed.set(raw, mail);
    return mail;
  }
  const all = (): Promise<Mail[]> => Promise.all(listMessages().map(parseOnce));

  async function to(address: string): Promise<Mail[]> {
    const wanted = address.toLowerCase();
    return (await all()).filter((mail) => mail.to.some((recipient) => recipient.toLowerCase() === wanted));
  }

  return {
    all,
    to,
    waitFor(address, { subject = '', timeout } = {}) {
      const matches = (mail: Mail): boolean =>
        typeof subject === 'string' ? mail.subject.includes(subject) : subject.test(mail.subject);
      const what = `a mail to ${address}${subject === '' ? '' : ` with the subject ${String(subject)}`}`;
      return waitUntil(what, async () => (await to(address)).find(matches), timeout);
    },
  };
}

/** The mailbox of the embedded default: a directory of .eml files. */
export function directoryMailbox(directory: string): Mailbox {
  const contents = new Map<string, Buffer>();

  function read(file: string, size: number): Buffer {
    const known = contents.get(file);
    const raw = known?.length === size ? known : readFileSync(file);
    contents.set(file, raw);
    return raw;
  }

  return createMailbox(() =>
    (existsSync(directory) ? readdirSync(directory) : [])
      .filter((name) => name.endsWith('.eml'))
      .map((name) => ({ file: path.join(directory, name), stats: statSync(path.join(directory, name)) }))
      .toSorted((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)
      .map(({ file, stats }) => read(file, stats.size)),
  );
}
