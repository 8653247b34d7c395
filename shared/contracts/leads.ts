// How sales find and follow up leads.
import * as z from 'zod';
import { characterCount, cleanLine, cleanParagraphs } from '#shared/rules/typed-text.ts';
import { FIELD_LIMITS } from './field-limits.ts';
import { leadRecord } from './records.ts';

const ok = z.literal(true);
const instant = z.iso.datetime({ offset: true });

export const LEADS_PER_PAGE = 50;

export const searchText = z
  .string()
  .overwrite(cleanLine)
  .max(300, 'Search for at most 300 characters.')
  .default('')
  .describe('Every word must be in the name, address, company, job title or phone number');

export const leadState = z.enum(['new', 'contacted', 'qualified', 'closed'], {
  error: 'The state must be new, contacted, qualified or closed.',
});
export type LeadState = z.output<typeof leadState>;

const leadOwner = z.object({ id: z.string(), email: z.string() });
export type LeadOwner = z.output<typeof leadOwner>;

/** GET /operator/lead-owners */
export const leadOwnersAnswer = z.object({ status: ok, data: z.array(leadOwner) });

const followUp = z.object({ state: leadState, owner: leadOwner.nullable() });
export type FollowUp = z.output<typeof followUp>;

export const listedLead = leadRecord
  .pick({ id: true, kind: true, full_name: true, email: true, company: true, product: true, created_at: true })
  .extend(followUp.shape);
export type ListedLead = z.output<typeof listedLead>;

/** POST /operator/leads/search */
export const leadSearchRequest = z.strictObject({
  search: searchText,
  state: leadState.optional(),
  kind: z.enum(leadRecord.shape.kind.options, 'The kind must be demo or partner.').optional(),
  owner: z
    .union([z.enum(['me', 'nobody']), z.guid('The owner must be "me", "nobody" or the id of a member of staff.')], {
      error: 'The owner must be "me", "nobody" or the id of a member of staff.',
    })
    .optional(),
  page: z.int('The page must be a whole number from 1.').min(1).max(1_000_000).default(1),
});
export type LeadSearch = z.output<typeof leadSearchRequest>;

export const leadSearchAnswer = z.object({
  status: ok,
  data: z.array(listedLead),
  total: z.int(),
  per_page: z.int(),
  states: z.record(leadState, z.int()).describe('What `total` would be with each `state`'),
});
export type FoundLeads = Omit<z.output<typeof leadSearchAnswer>, 'status'>;

export const leadNote = z.object({
  id: z.string(),
  author: z.string().nullable().describe('null for the operator’s token'),
  text: z.string(),
  created_at: instant,
});
export type LeadNote = z.output<typeof leadNote>;

/** GET /operator/leads/{id} */
export const leadAnswer = z.object({
  status: ok,
  data: leadRecord.extend({ ...followUp.shape, notes: z.array(leadNote).describe('Newest first') }),
});
export type FollowedLead = z.output<typeof leadAnswer>['data'];

/** POST /operator/leads/{id}/change */
export const leadChangeRequest = z
  .strictObject({
    state: leadState.optional(),
    owner_id: z.guid('The owner must be the id of a member of staff, or null.').nullable().optional(),
  })
  .refine((change) => Object.keys(change).length > 0, 'Give a state, an owner_id or both.');
export type LeadChange = z.output<typeof leadChangeRequest>;

export const leadChangeAnswer = z.object({ status: ok, before: followUp, after: followUp });
export type ChangedLead = Omit<z.output<typeof leadChangeAnswer>, 'status'>;

/** POST /operator/leads/{id}/notes */
export const noteRequest = z.strictObject({
  key: z
    .string()
    .regex(/^[\w-]{8,64}$/, 'The key must be 8 to 64 letters, digits, hyphens or underscores.')
    .describe('Made up for each note. Sent again by its author, it names the same note, whose text it replaces.'),
  text: z
    .string()
    .overwrite(cleanParagraphs)
    .min(1, 'Write the note first.')
    .refine(
      (text) => characterCount(text) <= FIELD_LIMITS.message,
      `A note holds at most ${FIELD_LIMITS.message.toLocaleString('en')} characters. Make it two.`,
    ),
});
export type NoteRequest = z.output<typeof noteRequest>;

export const noteAnswer = z.object({ status: ok, data: leadNote });

/** DELETE /operator/leads/{id}/notes/{note} */
export const noteRemovalAnswer = z.object({ status: ok });
