// The audit log and the test mail.
import * as z from 'zod';
import { staffEmail } from './staff.ts';

const ok = z.literal(true);
const day = z.iso.date('must be a date such as 2027-03-10');

/** POST /operator/audit/search */
export const auditSearch = z.strictObject({
  who: z
    .string()
    .max(320)
    .regex(/^\P{Cc}*$/u, 'must be an address')
    .nullable()
    .optional()
    .describe('One of `everyone`, or null for the operator’s token'),
  action: z
    .string()
    .regex(/^[\w.]{1,80}$/, 'must be an action, such as staff.added')
    .optional(),
  from: day.optional().describe('The first day, in the site’s zone'),
  to: day.optional().describe('The last day'),
  page: z.int().min(1).max(1_000_000).default(1),
});
export type AuditSearch = z.output<typeof auditSearch>;

export const auditAnswer = z.object({
  status: ok,
  total: z.int(),
  per_page: z.int(),
  everyone: z.array(z.string()).describe('The staff who appear in the log, whatever the filters'),
  data: z.array(
    z.object({
      id: z.int(),
      created_at: z.iso.datetime({ offset: true }),
      who: z.string().nullable(),
      action: z.string(),
      page: z.object({ kind: z.string(), slug: z.string(), title: z.string().nullable() }).nullable(),
      guest: z.object({ id: z.string(), name: z.string(), event: z.string() }).nullable().describe('null once erased'),
      lead: z.object({ id: z.string(), name: z.string() }).nullable().describe('null once erased'),
      details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])),
    }),
  ),
});
export type AuditPage = Omit<z.output<typeof auditAnswer>, 'status'>;

/** POST /operator/test-mails */
export const testMailRequest = z.strictObject({ email: staffEmail });
export const testMailAnswer = z.object({ status: ok, id: z.int() });

export const testMailParams = z.object({ id: z.coerce.number().int().min(1) });

const testMailReport = z.discriminatedUnion('outcome', [
  z.object({ outcome: z.literal('accepted') }),
  z.object({ outcome: z.literal('written').describe('To a file, since the worker has no SMTP_URL') }),
  z.object({ outcome: z.literal('refused'), reply: z.string(), meaning: z.string(), check: z.string() }),
]);
export type TestMailReport = z.output<typeof testMailReport>;

/** GET /operator/test-mails/{id} */
export const testMailReportAnswer = z.object({
  status: ok,
  report: testMailReport.nullable().describe('null until the worker has tried. Kept for an hour.'),
});
