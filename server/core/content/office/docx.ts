import { createHash } from 'node:crypto';
import { Unreadable } from '../problem.ts';

export type WordText = { html: string; pictures: Map<string, Buffer>; notes: string[] };

export async function readDocx(bytes: Buffer): Promise<WordText> {
  const { default: mammoth } = await import('mammoth');
  const pictures = new Map<string, Buffer>();
  const convertImage = mammoth.images.imgElement(async (image) => {
    const picture = await image.readAsBuffer();
    const src = `picture-${createHash('sha256').update(picture).digest('hex').slice(0, 8)}.png`;
    pictures.set(src, picture);
    return { src };
  });
  const { value } = await mammoth.convertToHtml({ buffer: bytes }, { convertImage }).catch(() => {
    throw new Unreadable('This is not a Word document. Open it in Word and save it as a .docx.');
  });
  return { html: value.replaceAll('</p>', '</p>\n'), pictures, notes: [] };
}
