import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { releaseAnswer, type Release } from '#shared/contracts/operator-records.ts';
import { slugOf } from '../content/slug-of.ts';
import { withOperator } from '../operator-client.ts';
import { counted, formatTable, print } from '../output.ts';
import { readSince } from './export/since.ts';

export type ReleaseOptions = { event: string; domain?: string; since?: string; yes?: boolean };

function report({ released, pending, waiting, unverified, domains }: Release): string {
  if (domains.length === 0) return 'No unconfirmed registration matches, so there is nothing to release.';
  const amounts = [
    counted(pending, 'held seat'),
    counted(waiting, 'place in line', 'places in line'),
    counted(unverified, 'unverified registration'),
  ].join(', ');
  if (released) return `Released ${amounts}. The seats go to whoever still waits, and then to newcomers.`;
  const table = formatTable<Release['domains'][number]>(
    [
      { heading: 'commonest domains', cell: (row) => row.domain },
      { heading: 'count', cell: (row) => row.count, align: 'right' },
    ],
    domains,
  );
  return `${table}\n\nWould release ${amounts}.\nNothing has changed. Narrow it with --domain or --since, or add --yes to go on.`;
}

export function releaseGuests({ event, domain, since, yes = false }: ReleaseOptions): Promise<void> {
  return withOperator(async (operator) => {
    const path = `/operator/events/${await slugOf(operator, 'events', event)}/release`;
    const { time_zone } = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    const from = since === undefined ? undefined : readSince(since, time_zone, new Date()).toISOString();
    print(report(await operator.call('POST', path, releaseAnswer, { domain, since: from, dry_run: !yes })));
  });
}
