// An event's optional fields, as far as the console needs them without their schemas.
import type { EventOptionFields } from '#shared/contracts/event-options.ts';
import { slugify } from './slug.ts';

export const OPTION_LIMITS = {
  holdDays: 30,
  domains: 200,
  speakers: 30,
  partners: 30,
  questions: 20,
  options: 50,
  materials: 20,
  name: 120,
  question: 500,
  key: 40,
  url: 2000,
  certificateHours: 1000,
} as const;

export const UNSET_OPTIONS: EventOptionFields = {
  registration_opens: null,
  hold: null,
  visibility: 'listed',
  approval: false,
  blocked_domains: [],
  business_email_only: false,
  map_url: null,
  speakers: [],
  partners: [],
  questions: [],
  materials: [],
  certificate_hours: null,
};

/** Whether a page's field says no more than its absence would. */
export function isUnset(name: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (name === 'language' && value === 'en') return true;
  return value === null || value === undefined || value === false || (name === 'visibility' && value === 'listed');
}

export const QUESTION_KEY = /^[a-z][a-z0-9_]*$/;
/** Every object seems to have an answer under it. */
export const RESERVED_KEY = 'constructor';

/** A question's key, made of its words, and none of those that are `taken`. */
export function keyFor(label: string, taken: readonly string[] = []): string {
  const words =
    slugify(label)
      .replaceAll('-', '_')
      .replace(/^(?=\d)/, 'q_') || 'question';
  // Room is left for a number.
  const room = OPTION_LIMITS.key - 4;
  const stem = words.length > room ? words.slice(0, room + 1).replace(/_[^_]*$|.$/, '') : words;
  for (let count = 1; ; count++) {
    const key = count === 1 ? stem : `${stem}_${count}`;
    if (key !== RESERVED_KEY && !taken.includes(key)) return key;
  }
}

/** The domain in `@rival.example`, `*.rival.example`, `ani@rival.example` or `https://www.rival.example/`. */
export function domainIn(typed: string): string | undefined {
  const bare = typed.trim().replace(/^(?:[a-z]+:\/\/)?(?:[^@/]*@)?(?:\*?\.)?/i, '');
  if (!URL.canParse(`https://${bare}`)) return undefined;
  const host = new URL(`https://${bare}`).hostname.replace(/\.$/, '').replace(/^www\.(?=.*\.)/, '');
  return host.length <= 253 && /^(?:[a-z\d-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/.test(host) ? host : undefined;
}

/** The lists that hold stored files, and under which name. */
export const FILE_PARTS = { speakers: 'photo_id', partners: 'logo_id', materials: 'file_id' } as const;

type FileList = keyof typeof FILE_PARTS;
export const isFileList = (name: string): name is FileList => Object.hasOwn(FILE_PARTS, name);

/** Of any page's fields, a half-filled draft's too. */
export function filesOfFields(fields: Record<string, unknown>): { pictures: string[]; attachments: string[] } {
  function idsIn(list: FileList): unknown[] {
    const rows = fields[list];
    return Array.isArray(rows) ? rows.map((row: Record<string, unknown>) => row[FILE_PARTS[list]]) : [];
  }
  return {
    pictures: [fields.image_id, ...idsIn('speakers'), ...idsIn('partners')].filter((id) => typeof id === 'string'),
    attachments: idsIn('materials').filter((id) => typeof id === 'string'),
  };
}
