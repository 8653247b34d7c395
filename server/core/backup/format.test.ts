import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadBackup, openBackup, sealBackup } from './format.ts';

const header = {
  format: 'gardawan-backup',
  version: 1,
  created_at: '2027-03-10T02:00:00.000Z',
  migration: '001-initial',
  rows: { leads: 2 },
  app_secret: { check: 'check', value: null, links_depend_on_it: false },
};
const batches = ['陈伟', "Nur'aini\u2028"].map((name) => ({ table: 'leads', rows: [{ full_name: name }] }));

const seal = (...lines: object[]) => buffer(sealBackup(Readable.from(lines.map((line) => JSON.stringify(line)))));
const packed = await seal(header, ...batches);
const unpacked = gunzipSync(packed);

async function read(...chunks: Buffer[]) {
  const backup = await openBackup(Readable.from(chunks.filter((chunk) => chunk.length > 0)));
  const found = [];
  for await (const batch of backup.batches) found.push(batch);
  return { header: backup.header, batches: found };
}

test.each([
  ['as written', packed],
  ['unpacked', unpacked],
  ['saved by Notepad', Buffer.from(`\uFEFF${unpacked.toString().replaceAll('\n', '\r\n')}\r\n`)],
])('reads a backup %s, a byte at a time', async (_name, bytes) => {
  expect(await read(...[...bytes].map((byte) => Buffer.of(byte)))).toEqual({ header, batches });
});

test('refuses a backup cut at any byte', async () => {
  for (const whole of [packed, unpacked.subarray(0, -1)]) {
    for (let length = 0; length < whole.length; length += 1) {
      await expect(read(whole.subarray(0, length))).rejects.toThrow(/cut short|not a Gardawan backup/);
    }
  }
});

test('never reads a changed bit as other data', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(packed, unpacked), fc.nat(), fc.nat(7), async (whole, position, bit) => {
      const changed = Buffer.from(whole);
      changed.writeUInt8(whole.readUInt8(position % whole.length) ^ (1 << bit), position % whole.length);
      const result = await read(changed).catch((error: unknown) => error);
      if (!(result instanceof BadBackup)) expect(result).toEqual({ header, batches });
    }),
    { seed: 20_270_310, numRuns: 400 },
  ));

test('refuses a backup with a line taken out, or two joined together', async () => {
  const lines = unpacked.toString().split('\n');
  await expect(read(Buffer.from(lines.toSpliced(1, 1).join('\n')))).rejects.toThrow('checksum');
  await expect(read(packed, packed)).rejects.toThrow('past its end');
});

test('names a later format, and another kind of file', async () => {
  await expect(read(await seal({ ...header, version: 2 }))).rejects.toThrow('format 2, from a later release');
  await expect(read(Buffer.alloc(100_000, 'x'))).rejects.toThrow('not a Gardawan backup');
});
