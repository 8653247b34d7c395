// Who may use the console, and how they get in.
import * as z from 'zod';
import { isEmail, mendEmail } from '#shared/rules/typed-text.ts';

const ok = z.literal(true);

export const staffRole = z.enum(['admin', 'marketing', 'sales', 'door']);
export type StaffRole = z.output<typeof staffRole>;

export const staffEmail = z.string().overwrite(mendEmail).refine(isEmail, 'must be an email address');

export const staffMember = z.object({ id: z.string(), email: z.string(), role: staffRole });
export type StaffMember = z.output<typeof staffMember>;

/** POST /operator/staff */
export const addStaffRequest = z.strictObject({ email: staffEmail, role: staffRole });
export const addStaffAnswer = z.object({ status: ok, data: staffMember });

/** POST /operator/staff/link */
export const staffLinkRequest = z.strictObject({ email: staffEmail });
export const staffLinkAnswer = z.object({ status: ok, url: z.string().describe('Good for 15 minutes, and once') });

/** POST /operator/sign-in/link */
export const spendLinkRequest = z.strictObject({ token: z.string() });

/** GET /operator/session */
export const sessionAnswer = z.object({
  status: ok,
  staff: staffMember,
  site: z.object({ brand_name: z.string(), public_url: z.string(), time_zone: z.string() }),
});
export type SessionAnswer = z.output<typeof sessionAnswer>;
