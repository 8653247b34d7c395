const COMMON_DOMAINS = ['gmail.com', 'yahoo.com', 'yahoo.co.id', 'hotmail.com', 'outlook.com', 'icloud.com'];
/** Real, though one slip away from a common one. */
const LOOKALIKES = new Set(['mail.com', 'email.com', 'ymail.com', 'cloud.com', 'yahoo.co.in', 'yahoo.co.il']);
const SLIPPED_ENDINGS: [RegExp, string][] = [
  [/\.(?:con|cmo|ocm|vom|xom|comm|coom|cpm|cim)$/, '.com'],
  [/\.(?:co\.di|co\.idd|coid|c0\.id|com\.id)$/, '.co.id'],
];

/** One letter is added, missing or wrong, or two have changed places. */
function isSlipFor(typed: string, meant: string): boolean {
  let same = 0;
  while (same < meant.length && typed[same] === meant[same]) same += 1;
  const [got, wanted] = [typed.slice(same), meant.slice(same)];
  const swapped = got.charAt(1) + got.charAt(0) + got.slice(2);
  return [got.slice(1), swapped].includes(wanted) || [got, got.slice(1)].includes(wanted.slice(1));
}

/** The address that was probably meant, when its domain looks mistyped. */
export function likelyAddress(address: string): string | undefined {
  const [, name, typed = ''] = /^([^@]+)@([^@]+)$/.exec(address) ?? [];
  if (!name || LOOKALIKES.has(typed) || COMMON_DOMAINS.includes(typed)) return undefined;
  const mended = SLIPPED_ENDINGS.reduce((domain, [slip, ending]) => domain.replace(slip, ending), typed);
  const meant = COMMON_DOMAINS.find((domain) => domain === mended || isSlipFor(mended, domain)) ?? mended;
  return meant === typed ? undefined : `${name}@${meant}`;
}
