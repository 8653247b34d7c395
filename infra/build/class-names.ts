import { createHash } from 'node:crypto';
import path from 'node:path';

/** A CSS module's class, marked by its file alone. Vite's own names also hold a line number, which compresses badly. */
export function scopedName(name: string, file: string): string {
  const source = path.relative(path.join(import.meta.dirname, '../..'), file.replace(/\?.*/, '')).replaceAll('\\', '/');
  return `${name}_${createHash('sha256').update(source).digest('base64url').slice(0, 4)}`;
}
