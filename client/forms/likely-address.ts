import { distance } from 'fastest-levenshtein';

const COMMON_DOMAINS = ['gmail.com', 'yahoo.com', 'yahoo.co.id', 'hotmail.com', 'outlook.com', 'icloud.com'];
/** Real, though one slip away from a common one. */
const LOOKALIKES = new Set(['mail.com', 'email.com', 'ymail.com', 'cloud.com', 'yahoo.co.in', 'yahoo.co.il']);
const SLIPPED_ENDINGS: [RegExp, string][] = [
  [/\.(?:con|cmo|ocm|vom|xom|comm|coom|cpm|cim)$/, '.com'],
  [/\.(?:co\.di|co\.idd|coid|c0\.id|com\.id)$/, '.co.id'],
];

const letters = (text: string): string => Array.from(text).sort().join('');

function isSlipFor(typed: string, meant: string): boolean {
  const edits = distance(typed, meant);
  return edits === 1 || (edits === 2 && letters(typed) === letters(meant));
}

/** The address that was probably meant, when its domain looks mistyped. */
export function likelyAddress(address: string): string | undefined {
  const [, name, typed = ''] = /^([^@]+)@([^@]+)$/.exec(address) ?? [];
  if (!name || LOOKALIKES.has(typed) || COMMON_DOMAINS.includes(typed)) return undefined;
  const mended = SLIPPED_ENDINGS.reduce((domain, [slip, ending]) => domain.replace(slip, ending), typed);
  const meant = COMMON_DOMAINS.find((domain) => domain === mended || isSlipFor(mended, domain)) ?? mended;
  return meant === typed ? undefined : `${name}@${meant}`;
}
