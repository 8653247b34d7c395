import { writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { expect } from 'vitest';
import type { Mail } from '#tests/harness/mailbox.ts';

/** The API path behind a mail's link. */
export const pathOf = (mail: Mail, purpose: 'confirm' | 'cancel'): string =>
  `/api${new URL(mail.link(`/events/${purpose}/`)).pathname}`;

/** Gives its name, for an event's `image`. */
export async function writePhoto(directory: string, colour: string): Promise<string> {
  const name = `${colour}.jpg`;
  await sharp({ create: { width: 1600, height: 400, channels: 3, background: colour } }).toFile(
    path.join(directory, name),
  );
  return name;
}

export function writeDrawing(directory: string): string {
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><circle r="9"/></svg>';
  writeFileSync(path.join(directory, 'drawing.svg'), drawing);
  return 'drawing.svg';
}

/** Whatever is sent to be kept for good has the width that its name says. */
export async function expectPicture(siteUrl: string, image: unknown): Promise<void> {
  async function widthKeptForGood(): Promise<number | undefined> {
    const response = await fetch(`${siteUrl}${String(image)}`);
    const { width } = await sharp(await response.arrayBuffer()).metadata();
    return response.headers.get('cache-control')?.includes('immutable') ? width : undefined;
  }
  await expect.poll(widthKeptForGood).toBe(960);
}
