// Who may use the console, and how they get in.
import * as z from 'zod';
import { isEmail, mendEmail } from '#shared/rules/typed-text.ts';

const ok = z.literal(true);

export const staffRole = z.enum(['admin', 'marketing', 'sales', 'door']);
export type StaffRole = z.output<typeof staffRole>;

export const staffEmail = z.string().overwrite(mendEmail).refine(isEmail, 'must be an email address');

export const staffMember = z.object({ id: z.string(), email: z.string(), role: staffRole });
export type StaffMember = z.output<typeof staffMember>;

const instant = z.iso.datetime({ offset: true });
const lastDay = z.iso
  .date('must be a date such as 2027-03-10')
  .nullable()
  .describe('Their access ends with this day, in the site’s zone. null for no end, as an admin must have.');

/** GET /operator/staff */
export const staffAnswer = z.object({
  status: ok,
  data: z.array(
    staffMember.extend({
      last_day: lastDay,
      expired: z.boolean(),
      signed_in_at: instant.nullable().describe('The last time'),
      sessions: z.array(z.object({ id: z.string(), browser: z.string(), created_at: instant, active_at: instant })),
    }),
  ),
});
export type ListedStaff = z.output<typeof staffAnswer>['data'][number];

export const staffParams = z.object({ id: z.guid('must be the id of a member of staff') });

/** PUT /operator/staff/{id}. What is left out stays as it is. */
export const changeStaffRequest = z.strictObject({ role: staffRole.optional(), last_day: lastDay.optional() });
export type StaffChange = z.output<typeof changeStaffRequest>;

/** DELETE /operator/staff/{id}/sessions */
export const endSessionsQuery = z.strictObject({ session: z.guid().optional().describe('Left out: all of them') });
export const endSessionsAnswer = z.object({ status: ok, ended: z.int() });

/** POST /operator/staff */
export const addStaffRequest = z.strictObject({ email: staffEmail, role: staffRole, last_day: lastDay.optional() });
export type NewStaff = z.output<typeof addStaffRequest>;
export const addStaffAnswer = z.object({ status: ok, data: staffMember });

/** POST /operator/staff/link */
export const staffLinkRequest = z.strictObject({ email: staffEmail });
export const staffLinkAnswer = z.object({ status: ok, url: z.string().describe('Good for 15 minutes, and once') });

/** GET /operator/sign-in */
export const signInWaysAnswer = z.object({ status: ok, brand_name: z.string(), single_sign_on: z.boolean() });
export type SignInWays = z.output<typeof signInWaysAnswer>;

/** POST /operator/sign-in/mail */
export const mailLinkRequest = z.strictObject({ email: staffEmail });

/** POST /operator/sign-in/link */
export const spendLinkRequest = z.strictObject({
  token: z.string(),
  email: staffEmail.optional().describe('With the first admin’s link: their address'),
});
export type SpentLink = z.output<typeof spendLinkRequest>;

/** POST /operator/sign-in/oidc */
export const startOidcAnswer = z.object({
  status: ok,
  url: z.string().describe('Send the browser here'),
  flow: z.string().describe('A secret for this browser to keep until it returns. Good for 15 minutes.'),
});
export type StartedOidc = Omit<z.output<typeof startOidcAnswer>, 'status'>;

/** POST /operator/sign-in/oidc/return */
export const finishOidcRequest = z.strictObject({
  flow: z.string(),
  query: z.string().describe('Of the address that the issuer sent the browser to'),
});
export type OidcReturn = z.output<typeof finishOidcRequest>;

/** GET /operator/session */
export const sessionAnswer = z.object({
  status: ok,
  staff: staffMember,
  site: z.object({ brand_name: z.string(), public_url: z.string(), time_zone: z.string() }),
});
export type SessionAnswer = z.output<typeof sessionAnswer>;
