import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { erasureAnswer, type Erasure } from '#shared/contracts/operator-records.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { cleanEmail, isEmail } from '#shared/rules/typed-text.ts';
import { withOperator } from '../operator-client.ts';
import { counted, formatTable, print } from '../output.ts';

export type EraseOptions = { yes?: boolean; json?: boolean };

/** Takes an address as it is copied from a mail program: with a name, in brackets, or as a mailto link. */
export function readAddress(typed: string): string {
  const email = cleanEmail(/^[^<>]*<([^<>]+)>[\s,;]*$/.exec(typed)?.[1] ?? typed).replace(/^mailto:|[.,;]$/g, '');
  if (!isEmail(email)) throw new UserError('That is not one email address. Example: gardawan erase sari@example.com');
  return email;
}

function recordTable({ registrations, leads }: Erasure, timeZone: string): string[] {
  const records = [
    ...registrations.map((row) => ({ ...row, what: `registration for ${row.event_slug} (${row.status})` })),
    ...leads.map((row) => ({ ...row, what: row.kind === 'demo' ? 'demo request' : 'partner application' })),
  ];
  if (records.length === 0) return [];
  const table = formatTable<(typeof records)[number]>(
    [
      { heading: 'record', cell: (row) => row.what },
      { heading: 'made', cell: (row) => formatInZone(row.created_at, timeZone, 'YYYY-MM-DD HH:mm') },
      { heading: 'name', cell: (row) => row.full_name },
      { heading: 'company', cell: (row) => row.company },
      { heading: 'phone', cell: (row) => row.phone ?? '' },
    ],
    records,
  );
  return [table, ''];
}

function report(erasure: Erasure, timeZone: string): string {
  const { erased, seats_freed: freed, seats_offered: offered } = erasure;
  const amounts: [number, string, string?][] = [
    [erasure.registrations.length, 'registration'],
    [erasure.leads.length, 'lead'],
    [erasure.notes, 'note'],
    [erasure.deliveries, 'delivery', 'deliveries'],
    [erasure.mail_files, 'mail file'],
    [erasure.mentions, 'mention in someone else’s message', 'mentions in other people’s messages'],
    [erasure.old_texts, 'preview or earlier revision', 'previews or earlier revisions'],
  ];
  const held = amounts.filter(([count]) => count > 0).map((amount) => counted(...amount));
  if (held.length === 0) return 'Nothing is held for that address.';

  const lines = [...recordTable(erasure, timeZone), `${erased ? 'Erased' : 'Held'}: ${held.join(', ')}.`];
  if (freed > 0) {
    const onward = offered > 0 ? `, ${offered} for the waiting list` : '';
    lines.push(`${erased ? 'That freed' : 'Erasing would free'} ${counted(freed, 'seat')}${onward}.`);
  }
  lines.push(
    erased
      ? 'Copies in backups, exports, inboxes and your CRM are not reached from here.'
      : 'Nothing was erased. Add --yes to erase all of this for good.',
  );
  return lines.join('\n');
}

export async function erase(typed: string, { yes = false, json = false }: EraseOptions): Promise<void> {
  const email = readAddress(typed);
  await withOperator(async (operator) => {
    const site = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const body = { email, dry_run: !yes };
    const erasure = await operator.call('POST', '/operator/erasures', erasureAnswer.omit({ status: true }), body);
    print(json ? JSON.stringify(erasure, undefined, 2) : report(erasure, site.time_zone));
  });
}
