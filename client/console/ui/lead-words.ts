// How the console says requests, and what a company's people did.
import type { LeadState, ListedLead } from '#shared/contracts/leads.ts';
import type { CompanySummary } from '#shared/contracts/people.ts';
import type { Tone } from './states.tsx';
import { counted } from './words.tsx';

export const LEAD_STATES: Record<LeadState, [words: string, tone: Tone]> = {
  new: ['New', 'warning'],
  contacted: ['Contacted', 'info'],
  qualified: ['Qualified', 'success'],
  closed: ['Closed', 'neutral'],
};
export const LEAD_STATE_NAMES = Object.keys(LEAD_STATES) as LeadState[];

export function requestWords({ kind, product }: Pick<ListedLead, 'kind' | 'product'>): string {
  if (kind === 'partner') return 'Partner application';
  return product ? `Demo of ${product}` : 'Demo request';
}

/** "3 people from Bank Contoh: 3 confirmed a seat and 1 asked for a demo." */
export function companySentence(company: CompanySummary): string {
  const deeds = Object.entries({
    'confirmed a seat': company.confirmed,
    'asked for a demo': company.asked_for_demo,
    'applied to be a partner': company.applied_as_partner,
  }).flatMap(([deed, count]) => (count > 0 ? `${count.toLocaleString('en')} ${deed}` : []));
  const who = `${company.partial ? 'At least ' : ''}${counted(company.people, 'person', 'people')} from ${company.name}`;
  return `${who}: ${new Intl.ListFormat('en-GB').format(deeds) || 'no confirmed seat and no request yet'}.`;
}

export const companyPath = (domain: string): string => `/companies/${encodeURIComponent(domain)}`;
