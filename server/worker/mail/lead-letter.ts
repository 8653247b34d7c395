import type { LeadRow } from '#server/core/db/schema.ts';
import { formatDate } from '#shared/rules/dates.ts';
import type { Site } from '#shared/site.ts';
import type { Letter } from './letter.ts';

export function leadLetter(lead: LeadRow, site: Site): Letter {
  const heading = lead.kind === 'demo' ? 'New demo request' : 'New partner application';
  const consent = lead.consented_at ? `Given ${formatDate(lead.consented_at, site.timeZone)}` : 'Not given';
  const facts = {
    Name: lead.full_name,
    Email: lead.email,
    Phone: lead.phone,
    Company: lead.company,
    'Job title': lead.job_title,
    Product: lead.product,
    Message: lead.message,
    'Marketing consent': consent,
    ...lead.attribution,
  };
  return {
    subject: `${heading}: ${lead.company}`,
    heading,
    paragraphs: [
      `Received ${formatDate(lead.created_at, site.timeZone)}. Reply to this email to answer ${lead.full_name}.`,
    ],
    details: Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    footnote: 'A visitor typed this into the website. It has not been verified.',
  };
}
