export const BASE_URL = (__ENV.BASE_URL ?? 'http://127.0.0.1:3000').replace(/\/+$/, '');
/** A sample event by default, so that a forgotten setting cannot fill a real one. */
export const EVENT_SLUG = __ENV.EVENT_SLUG ?? 'cloud-security-day';
/** Every visitor's address is at this domain, and the site will mail it. */
export const MAIL_DOMAIN = __ENV.MAIL_DOMAIN ?? 'example.com';

export function numberSetting(name: string, fallback: number): number {
  const value = Number(__ENV[name] ?? fallback);
  if (!(value > 0)) throw new Error(`${name} must be a positive number`);
  return value;
}

/** Every scenario holds the site to these. */
export const NO_ERRORS = { server_errors: ['count==0'], checks: ['rate==1'] };
/** An arrival that k6 could not start would make the load lighter than it claims to be. */
export const ALL_ARRIVE = { dropped_iterations: ['count==0'] };
export const FAST_PAGES = { 'http_req_duration{step:page}': ['p(95)<100'] };
export const FAST_REGISTERING = { 'http_req_duration{step:register}': ['p(95)<250'] };
