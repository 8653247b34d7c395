import { UserError } from '#server/platform/user-error.ts';
import { operatorSiteAnswer } from '#shared/contracts/operator-content.ts';
import { deliveriesAnswer, retryAnswer, type TroubledDelivery } from '#shared/contracts/operator-records.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { withOperator } from '../operator-client.ts';
import { counted, print, printList, type Column } from '../output.ts';

export type ListOptions = { json?: boolean; channel?: string; limit: string };
export type RetryOptions = { all?: boolean; channel?: string };

function columnsIn(timeZone: string): Column<TroubledDelivery>[] {
  const time = (instant: string | null): string => (instant ? formatInZone(instant, timeZone, 'YYYY-MM-DD HH:mm') : '');
  return [
    { heading: 'id', cell: (row) => row.id, align: 'right' },
    { heading: 'state', cell: (row) => row.state },
    { heading: 'what', cell: (row) => `${row.channel} ${row.kind}` },
    { heading: 'about', cell: (row) => row.about },
    { heading: 'created', cell: (row) => time(row.created_at) },
    { heading: 'tries', cell: (row) => row.attempts, align: 'right' },
    { heading: 'next try', cell: (row) => time(row.next_attempt_at) },
    { heading: 'cause', cell: (row) => row.cause },
  ];
}

export function listDeliveries({ json, channel, limit }: ListOptions): Promise<void> {
  return withOperator(async (operator) => {
    const query = new URLSearchParams({ limit, ...(channel && { channel }) });
    const { data, total } = await operator.call('GET', `/operator/deliveries?${query}`, deliveriesAnswer);
    const site = await operator.call('GET', '/operator/site', operatorSiteAnswer);
    printList(columnsIn(site.time_zone), data, { json, whenEmpty: 'No delivery has failed or is being retried.' });
    if (total > data.length) process.stderr.write(`The newest ${data.length} of ${total}. Raise --limit for more.\n`);
  });
}

function readIds(typed: string[]): number[] {
  return typed
    .flatMap((text) => text.split(/[\s,]+/).filter(Boolean))
    .map((text) => {
      if (/^[1-9]\d{0,14}$/.test(text)) return Number(text);
      throw new UserError(
        `${JSON.stringify(text)} is not an id. Take ids from gardawan deliveries list, or use --all.`,
      );
    });
}

export async function retryDeliveries(typed: string[], { all = false, channel }: RetryOptions): Promise<void> {
  const ids = readIds(typed);
  if (all === ids.length > 0) throw new UserError('Give either ids from gardawan deliveries list, or --all.');
  const { retried } = await withOperator((operator) =>
    operator.call('POST', '/operator/deliveries/retry', retryAnswer, { ids: all ? 'all' : ids, channel }),
  );
  print(
    retried === 0
      ? 'There is nothing to retry.'
      : `The worker will try ${counted(retried, 'delivery', 'deliveries')} again.`,
  );
}
