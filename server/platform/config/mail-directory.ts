import path from 'node:path';
import type { Settings } from './settings.ts';

/** Where mail lands, as `.eml` files, when there is no SMTP server. */
export function mailDirectory(settings: Settings): string {
  return path.resolve(settings.DATA_DIR, 'mail');
}
