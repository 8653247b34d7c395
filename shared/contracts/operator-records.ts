// The routes of core's operator API for exports, deliveries, erasure and backups.
import * as z from 'zod';
import { cleanEmail, cleanLine, isEmail } from '#shared/rules/typed-text.ts';
import { registrationStatus } from './answers.ts';
import { leadRecord, registrationRecord } from './records.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });
const since = z.iso
  .datetime({ offset: true, error: 'must be a time such as 2027-03-10T09:00:00+07:00' })
  .optional()
  .describe('Only those made at or after this time');
const NOT_A_CURSOR = 'must be the `next` of the page before';

export const EXPORT_PAGE_SIZE = 1000;

/** GET /operator/registrations */
export const registrationsQuery = z.strictObject({
  event: z.string().overwrite(cleanLine).toLowerCase().optional().describe('A slug. Leave it out for every event.'),
  status: z
    .enum([...registrationStatus.options, 'all'])
    .optional()
    .describe('Left out: all but unverified and in_review, and but invitations that were not accepted'),
  attended: z.enum(['yes', 'no']).optional().describe('Only those who attended, or confirmed guests who did not'),
  consent: z
    .string()
    .overwrite(cleanLine)
    .optional()
    .describe(
      'A consent’s key, with `event`: only verified people whose consent stands, without other answers or campaign',
    ),
  since,
  after: z
    .string()
    .regex(/^\d{1,9}-\d{1,15}$/, NOT_A_CURSOR)
    .optional()
    .describe('The `next` of the page before'),
});
export type RegistrationsQuery = z.output<typeof registrationsQuery>;

/** POST /operator/events/{slug}/release */
export const releaseRequest = z.strictObject({
  domain: z
    .string()
    .overwrite((text) => cleanEmail(text).replace(/^\*?[@.]/, ''))
    .refine((text) => isEmail(`a@${text}`), 'must be a domain, such as example.com')
    .optional()
    .describe('Only addresses at this domain and its subdomains'),
  since,
  dry_run: z.boolean().describe('true counts them, and releases nothing'),
});
export type ReleaseRequest = z.output<typeof releaseRequest>;

export const releaseAnswer = z.object({
  status: ok,
  released: z.boolean(),
  pending: z.int(),
  waiting: z.int(),
  unverified: z.int(),
  domains: z.array(z.object({ domain: z.string(), count: z.int() })).describe('The ten commonest among them'),
});
export type Release = Omit<z.output<typeof releaseAnswer>, 'status'>;

/** GET /operator/leads */
export const leadsQuery = z.strictObject({
  kind: leadRecord.shape.kind,
  since,
  after: z
    .string()
    .regex(/^\d{1,15}$/, NOT_A_CURSOR)
    .optional()
    .describe('The `next` of the page before'),
});
export type LeadsQuery = z.output<typeof leadsQuery>;

const askedQuestion = z.object({ key: z.string(), label: z.string(), is_consent: z.boolean() });
export type AskedQuestion = z.output<typeof askedQuestion>;

export type Page<Row> = {
  data: Row[];
  next: string | null;
  total?: number;
  questions?: AskedQuestion[];
  has_invitations?: true;
  has_attendance?: true;
};

const paging = {
  next: z.string().nullable().describe('Pass it as `after`. null on the last page.'),
  total: z.int().optional().describe('On the first page only'),
};
export const registrationsAnswer = z.object({
  status: ok,
  data: z.array(registrationRecord),
  ...paging,
  questions: z.array(askedQuestion).optional().describe('On the first page, if any: each wording that is or was asked'),
  has_invitations: z.literal(true).optional().describe('On the first page, if anyone was invited'),
  has_attendance: z.literal(true).optional().describe('On the first page, if anyone attended'),
});
export const leadsAnswer = z.object({ status: ok, data: z.array(leadRecord), ...paging });

const channel = z.enum(['mail', 'webhook']);

/** GET /operator/deliveries */
export const deliveriesQuery = z.strictObject({
  channel: channel.optional(),
  limit: z.coerce.number().int().min(1).max(100_000).default(100),
});
export type DeliveriesQuery = z.output<typeof deliveriesQuery>;

export const deliveriesAnswer = z.object({
  status: ok,
  total: z.int().describe('Whatever the limit'),
  data: z.array(
    z.object({
      id: z.int(),
      channel,
      kind: z.string(),
      state: z.enum(['failed', 'retrying']).describe('A failed delivery waits for an operator'),
      about: z.string().describe('The address of the registrant, lead or member of staff. Empty for an erased person.'),
      attempts: z.int(),
      cause: z.string(),
      created_at: instant,
      next_attempt_at: instant.nullable(),
    }),
  ),
});
export type TroubledDelivery = z.output<typeof deliveriesAnswer>['data'][number];

/** POST /operator/deliveries/retry */
export const retryRequest = z.strictObject({
  ids: z.union([z.literal('all'), z.array(z.int().min(1)).min(1)], 'must be "all" or a list of ids'),
  channel: channel.optional(),
});
export type RetryRequest = z.output<typeof retryRequest>;

export const retryAnswer = z.object({ status: ok, retried: z.int() });

/** POST /operator/erasures. The address goes in the body, since proxies log URLs. */
export const erasureRequest = z.strictObject({
  email: z.string().overwrite(cleanEmail).refine(isEmail, 'must be one email address'),
  dry_run: z.boolean().describe('true shows what is held, and erases nothing'),
});

export const erasureAnswer = z.object({
  status: ok,
  erased: z.boolean(),
  registrations: z.array(registrationRecord),
  leads: z.array(leadRecord),
  deliveries: z.int().describe('Mail and webhooks, sent or waiting'),
  mail_files: z.int().describe('In DATA_DIR/mail'),
  mentions: z.int().describe('Messages from other people that quote the address'),
  seats_freed: z.int(),
  seats_offered: z.int().describe('To people on a waiting list'),
  old_texts: z.int().default(0).describe('Previews and earlier revisions of pages that hold the address'),
  notes: z.int().default(0).describe('The staff’s notes on their leads, and other notes that hold the address'),
});
export type Erasure = Omit<z.output<typeof erasureAnswer>, 'status'>;

/** POST /operator/restore, with the backup file as the body. */
export const restoreQuery = z.strictObject({
  replace: z
    .stringbool()
    .default(false)
    .describe('Replace the data that is here, which is saved first. Sample content needs no such leave.'),
  break_links: z.stringbool().default(false).describe('Restore even if links already mailed will stop working'),
});

/** Carries, in base64, the APP_SECRET of the site that made a backup. */
export const BACKUP_SECRET_HEADER = 'x-backup-app-secret';

const replaced = z.object({
  path: z.string().describe('GET it for the backup file'),
  rows: z.record(z.string(), z.int()).describe('By table'),
  kept_until: instant,
});
export type Replaced = z.output<typeof replaced>;

export const restoreAnswer = z.object({
  status: ok,
  created_at: instant.describe('When the backup was made'),
  rows: z.record(z.string(), z.int()).describe('By table'),
  links: z.enum(['kept', 'broken']).describe('Those in mail already sent'),
  deliveries_waiting: z.int().describe('Unsent when the backup was made; the worker sends them now'),
  replaced: replaced.nullish().describe('The backup of what was here. null when there was only sample content.'),
});
export type Restored = Omit<z.output<typeof restoreAnswer>, 'status'>;
