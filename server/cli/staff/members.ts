import { UserError } from '#server/platform/user-error.ts';
import { acceptedAnswer } from '#shared/contracts/answers.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import * as contract from '#shared/contracts/staff.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { mendEmail } from '#shared/rules/typed-text.ts';
import { CoreRefusal, withOperator } from '../operator-client.ts';
import { print, printList, type Column } from '../output.ts';

export type AddOptions = { role: contract.StaffRole; until?: string };

export async function addMember(email: string, { role, until }: AddOptions): Promise<void> {
  const { data } = await withOperator((operator) =>
    operator.call('POST', '/operator/staff', contract.addStaffAnswer, { email, role, last_day: until }),
  ).catch((error: unknown) => {
    const problem = error instanceof CoreRefusal && error.fields.find(([name]) => name === 'last_day');
    throw problem ? new UserError(`--until: ${problem[1]}`) : error;
  });
  print(`Added ${data.email} as ${role}${until ? `, until the end of ${until}` : ''}.`);
  print(`They can sign in at the console, or by the link from: gardawan staff link ${data.email}`);
}

export function listMembers({ json }: { json?: boolean }): Promise<void> {
  return withOperator(async (operator) => {
    const { data } = await operator.call('GET', '/operator/staff', contract.staffAnswer);
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const time = (instant: string | null): string =>
      instant ? formatInZone(instant, time_zone, 'YYYY-MM-DD HH:mm') : 'never';
    const columns: Column<contract.ListedStaff>[] = [
      { heading: 'email', cell: (row) => row.email },
      { heading: 'role', cell: (row) => row.role },
      { heading: 'until', cell: (row) => `${row.last_day ?? ''}${row.expired ? ' (ended)' : ''}` },
      { heading: 'last sign-in', cell: (row) => time(row.signed_in_at) },
      { heading: 'sessions', cell: (row) => row.sessions.length, align: 'right' },
    ];
    printList(columns, data, { json, whenEmpty: 'No staff yet. Start with: gardawan staff add EMAIL --role admin' });
  });
}

export function removeMember(typed: string): Promise<void> {
  return withOperator(async (operator) => {
    const { data } = await operator.call('GET', '/operator/staff', contract.staffAnswer);
    const member = data.find(({ email }) => email === mendEmail(typed));
    if (!member) throw new UserError(`${JSON.stringify(typed)} is not on the staff. See: gardawan staff list`);
    await operator.call('DELETE', `/operator/staff/${member.id}`, acceptedAnswer);
    print(`Removed ${member.email}, who is signed out everywhere.`);
  });
}

export async function printLink(email: string): Promise<void> {
  const { url } = await withOperator((operator) =>
    operator.call('POST', '/operator/staff/link', contract.staffLinkAnswer, { email }),
  );
  print(url);
  process.stderr.write('It works once, within 15 minutes, for whoever has it.\n');
}
