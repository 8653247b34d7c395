const SCOPE = 'namespace=~"$namespace"';

/** The same requests as the objectives in infra/prometheus/rules/objectives.yml. */
export const PAGES = 'method=~"GET|HEAD", route=~"/[^.]*", route!~"/(api|media)/.*"';
export const REGISTRATIONS = 'method="POST", route=~"/api/events/:id/(register|waitlist)|/events(/:slug)?"';
export const DOOR = 'route=~"/operator/events/:slug/door.*"';
export const FAILED = 'status=~"5.."';

export const WEB_REQUESTS = 'gardawan_web_request_duration_seconds';
export const CONSOLE_REQUESTS = 'gardawan_console_request_duration_seconds';
export const CORE_REQUESTS = 'gardawan_core_request_duration_seconds';
export const CORE_CALLS = 'gardawan_web_core_call_duration_seconds';
export const DELIVERY_DELAY = 'gardawan_delivery_delay_seconds';

export type Slice = { where?: string; by?: string; over?: string };

export function series(metric: string, where?: string): string {
  return `${metric}{${where ? `${SCOPE}, ${where}` : SCOPE}}`;
}

export function aggregate(operator: string, by: string | undefined, inner: string): string {
  return by ? `${operator} by (${by}) (${inner})` : `${operator}(${inner})`;
}

export function perSecond(counter: string, { where, by, over = '$__rate_interval' }: Slice = {}): string {
  return aggregate('sum', by, `rate(${series(counter, where)}[${over}])`);
}

/** Prometheus estimates this from its samples, so it can be a little off. */
export function inRange(counter: string, { where, by }: Slice = {}): string {
  return `round(${aggregate('sum', by, `increase(${series(counter, where)}[$__range])`)})`;
}

/** For a figure that several processes report alike, such as one read from the database. */
export function highest(gauge: string, { where, by }: Slice = {}): string {
  return aggregate('max', by, series(gauge, where));
}

export function total(gauge: string, { where, by }: Slice = {}): string {
  return aggregate('sum', by, series(gauge, where));
}

/** Zero, and not absent, when none of the traffic matches `part`. Absent when there is no traffic. */
export function share(counter: string, part: string, slice: Slice = {}): string {
  const all = perSecond(counter, slice);
  const some = perSecond(counter, { ...slice, where: slice.where ? `${slice.where}, ${part}` : part });
  return `(${some} or 0 * ${all}) / (${all} > 0)`;
}

export function percentile(rank: number, histogram: string, slice: Slice = {}): string {
  const buckets = perSecond(`${histogram}_bucket`, { ...slice, by: slice.by ? `le, ${slice.by}` : 'le' });
  // The comparison drops the NaN that an idle series gives.
  return `histogram_quantile(${rank / 100}, ${buckets}) >= 0`;
}

/** Node's own metrics have the same names in every Node service, so they are narrowed to Gardawan's processes. */
export function ofOurProcesses(expression: string): string {
  return `${expression} and on (job, instance) ${series('gardawan_role_running')}`;
}
