// How an event did, and what needs attention now.
import * as z from 'zod';
import { listedLead } from './leads.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

const tally = z.object({
  registered: z.int().describe('People, each by their first registration for the event'),
  confirmed: z.int().describe('Of those, who hold a confirmed seat now'),
  asked_for_demo: z.int().describe('Of those who registered, who sent a demo request afterwards'),
});
export type Tally = z.output<typeof tally>;

const periodUnit = z.enum(['minute', 'ten_minutes', 'hour', 'day', 'week', 'month']);
export type PeriodUnit = z.output<typeof periodUnit>;

/** GET /operator/events/{slug}/results */
export const resultsAnswer = z.object({
  status: ok,
  total: tally,
  attendance: z
    .object({ attended: z.int(), no_shows: z.int(), rate: z.number().describe('The share that attended, from 0 to 1') })
    .nullable()
    .describe('Of confirmed guests. null until somebody has attended.'),
  unit: periodUnit,
  periods: z.array(tally.extend({ starts_at: instant })).describe('By the clocks of the site’s zone, with no gaps'),
  sources: z
    .array(tally.extend({ source: z.string().nullable().describe('utm_source, or else the referring site, or null') }))
    .describe('The largest, in order'),
  other_sources: tally.extend({ count: z.int() }).nullable().describe('The rest together'),
  choices: z
    .array(
      z.object({
        key: z.string(),
        label: z.string(),
        several: z.boolean(),
        answered: z.int(),
        options: z.array(z.object({ option: z.string(), count: z.int(), dropped: z.boolean() })),
      }),
    )
    .describe('Each choice question, as answered by those who hold a seat or wait for one or for a decision'),
  consents: z.array(
    z.object({
      key: z.string(),
      wordings: z.array(z.string()).describe('Today’s first'),
      people: z.int().describe('On the list that a sponsor may have'),
    }),
  ),
});
export type Results = Omit<z.output<typeof resultsAnswer>, 'status'>;

const nextEvent = z.object({
  slug: z.string(),
  title: z.string(),
  event_date: instant,
  sample: z.boolean(),
  state: z.enum(['open', 'full', 'closed']),
  max_participants: z.int().nullable(),
  confirmed: z.int(),
  pending: z.int(),
  waiting: z.int(),
  free: z.int().nullable().describe('null when unlimited'),
});
export type NextEvent = z.output<typeof nextEvent>;

const trouble = z.object({ retrying: z.int(), failed: z.int().describe('In the last 7 days') });
export type Trouble = z.output<typeof trouble>;

const firstStep = z.enum(['publish_event', 'publish_article', 'add_staff']);
export type FirstStep = z.output<typeof firstStep>;

/** GET /operator/overview. A part that is not for the caller's role is left out. */
export const overviewAnswer = z.object({
  status: ok,
  events: z.object({ total: z.int(), data: z.array(nextEvent) }).optional(),
  reviews: z
    .array(z.object({ slug: z.string(), title: z.string(), count: z.int() }))
    .optional()
    .describe('Requests that wait for a decision, by event'),
  new_leads: z.object({ total: z.int(), data: z.array(listedLead) }).optional(),
  mail: trouble.optional(),
  webhooks: trouble.optional(),
  first_steps: z.array(firstStep).describe('Those not yet taken that the caller can take'),
});
export type Overview = Omit<z.output<typeof overviewAnswer>, 'status'>;
