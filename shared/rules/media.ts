import { SLUG_PATTERN, slugify } from './slug.ts';

/** Of a picture or an attachment. */
export const FILE_ID = /^[0-9a-f]{32}$/;

export const IMAGE_WIDTHS = [320, 480, 720, 960, 1440] as const;
export const SHARE_IMAGE = { width: 1200, height: 630 } as const;

/** A larger copy of a picture, sent until the size that was asked for has been made. Web asks for one by the header. */
export const STAND_IN = { header: 'x-accept-stand-in', cacheControl: 'max-age=10', recheckAfter: 1000 } as const;

const DEFAULT_VARIANT = '960.webp';
const STORED_IMAGE = /^\/media\/([0-9a-f]{32})\/960\.webp$/;

/** The id is a hash of the picture, so whatever is at these paths never changes. */
export function mediaPath(id: string, variant: string = DEFAULT_VARIANT): string {
  return `/media/${id}/${variant}`;
}

/** Undefined for an external core's image, which has no other sizes. */
export function imageSrcSet(image: string): string | undefined {
  const id = STORED_IMAGE.exec(image)?.[1];
  return id && IMAGE_WIDTHS.map((width) => `${mediaPath(id, `${width}.webp`)} ${width}w`).join(', ');
}

export function shareImagePath(image: string): string | undefined {
  const id = STORED_IMAGE.exec(image)?.[1];
  return id && mediaPath(id, 'share.jpg');
}

/** Attachments are stored, and passed on, in parts of this size. Stored ones are read by it, so it cannot change. */
export const ATTACHMENT_PART_BYTES = 256 * 1024;

const MAX_NAME_LENGTH = 80;

/** The id alone finds the file. The name is what a browser saves it as. */
export function attachmentPath(id: string, fileName: string): string {
  const stem = (fileName.split(/[/\\]/).at(-1) ?? '').replace(/\.pdf$/i, '');
  const name = slugify(stem).slice(0, MAX_NAME_LENGTH).replace(/-$/, '');
  return mediaPath(id, `${name || 'document'}.pdf`);
}

/** Without its `.pdf`. */
export function isAttachmentName(name: string): boolean {
  return name.length <= MAX_NAME_LENGTH && SLUG_PATTERN.test(name);
}
