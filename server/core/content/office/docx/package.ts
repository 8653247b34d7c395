// A .docx is a zip of XML parts and pictures, which name each other through relationships.
import path from 'node:path/posix';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import type { Element } from 'domhandler';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { megabytes } from '../../disk.ts';
import { Unreadable } from '../../problem.ts';
import { elementsIn } from '../nodes.ts';
import { damaged, DOCX_LIMITS, tooLong } from './limits.ts';
import { parseXml } from './xml.ts';

/** `target` is a part's name, or an address if `isExternal`. `type` is the last word of the type's address. */
export type Relationship = { type: string; target: string; isExternal: boolean };

export type WordPackage = {
  bytes: (name: string) => Promise<Buffer | undefined>;
  /** The root element. */
  xml: (name: string) => Promise<Element | undefined>;
  /** By id. The package's own are those of the part with no name. */
  relationships: (name: string) => Promise<Map<string, Relationship>>;
};

const OLD_OFFICE_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const SAVE_AS_DOCX = 'Open it in Word, choose File, Save As, and pick "Word Document (.docx)".';

export const notWord = (): Unreadable => new Unreadable(`This is not a Word document. ${SAVE_AS_DOCX}`);

const locked = (): Unreadable =>
  new Unreadable(
    'The document is protected by a password or a sensitivity label. In Word, take that off under File, Info, Protect Document, and save a copy.',
  );

function checkKind(bytes: Buffer): void {
  if (bytes.length === 0) throw new Unreadable('The file is empty. Save or download the document again.');
  if (bytes.length > DOCX_LIMITS.fileBytes) {
    throw new Unreadable(
      `The document is ${megabytes(bytes.length)} and the limit is ${megabytes(DOCX_LIMITS.fileBytes)}. In Word, choose Compress Pictures, and save it again.`,
    );
  }
  if (bytes.subarray(0, OLD_OFFICE_FILE.length).equals(OLD_OFFICE_FILE)) {
    // An encrypted .docx is wrapped in the old format.
    if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw locked();
    throw new Unreadable(`This is in the old Word format (.doc), whatever its name says. ${SAVE_AS_DOCX}`);
  }
  if (bytes.toString('latin1', 0, 2) !== 'PK') throw notWord();
}

/** Goes by the sizes that the zip states. yauzl stops unpacking a part that outgrows its own. */
async function listParts(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > DOCX_LIMITS.parts)
    throw tooLong(`it has more than ${DOCX_LIMITS.parts} pictures and other parts`);
  const parts = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) throw locked();
    size += entry.uncompressedSize;
    parts.set(entry.fileName.toLowerCase(), entry);
  }
  if (size > DOCX_LIMITS.unpackedBytes) {
    throw new Unreadable(
      `The document unpacks to ${megabytes(size)} and the limit is ${megabytes(DOCX_LIMITS.unpackedBytes)}. Compress its pictures, or split it into several.`,
    );
  }
  return parts;
}

function asDamage(error: unknown): never {
  throw error instanceof Unreadable ? error : damaged(error);
}

export async function openPackage(file: Buffer): Promise<WordPackage> {
  checkKind(file);
  const zip = await fromBufferPromise(file, { lazyEntries: true }).catch(asDamage);
  const parts = await listParts(zip).catch(asDamage);
  const read = { bytes: 0, elements: 0 };

  async function bytes(name: string): Promise<Buffer | undefined> {
    const entry = parts.get(name.toLowerCase());
    if (!entry) return undefined;
    const unpacked = await zip.openReadStreamPromise(entry).then(buffer).catch(asDamage);
    if (crc32(unpacked) !== entry.crc32) throw damaged();
    return unpacked;
  }

  async function xml(name: string): Promise<Element | undefined> {
    read.bytes += parts.get(name.toLowerCase())?.uncompressedSize ?? 0;
    if (read.bytes > DOCX_LIMITS.xmlBytes) {
      throw tooLong(`its text and formatting unpack to more than ${megabytes(DOCX_LIMITS.xmlBytes)}`);
    }
    const unpacked = await bytes(name);
    return unpacked && parseXml(unpacked, read);
  }

  async function relationships(name: string): Promise<Map<string, Relationship>> {
    const folder = path.dirname(name);
    const root = await xml(path.join(folder, '_rels', `${path.basename(name)}.rels`));
    return new Map(
      (root ? elementsIn(root, /Relationship$/) : []).map(
        ({ attribs: { Id = '', Type = '', Target = '', TargetMode } }) => {
          const isExternal = TargetMode === 'External';
          const target = isExternal ? Target : path.resolve('/', folder, Target).slice(1);
          return [Id, { type: path.basename(Type), target, isExternal }];
        },
      ),
    );
  }

  return { bytes, xml, relationships };
}
