import { inflateSync } from 'node:zlib';

/** To a plain TrueType file. Given a WOFF file, fontkit inflates the outlines again for every glyph that it reads. */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const font = Buffer.alloc(woff.readUInt32BE(16));
  woff.copy(font, 0, 4, 8);
  font.writeUInt16BE(count, 4);
  let offset = 12 + 16 * count;
  for (let table = 0; table < count; table++) {
    const field = (index: number): number => woff.readUInt32BE(44 + 20 * table + 4 * index);
    const [tag, start, packed, size, checksum] = [field(0), field(1), field(2), field(3), field(4)];
    const bytes = woff.subarray(start, start + packed);
    (packed < size ? inflateSync(bytes) : bytes).copy(font, offset);
    for (const [index, value] of [tag, checksum, offset, size].entries())
      font.writeUInt32BE(value, 12 + 16 * table + 4 * index);
    offset += Math.ceil(size / 4) * 4;
  }
  return font;
}
