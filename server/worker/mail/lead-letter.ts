import type { LeadRow } from '#server/core/db/schema.ts';
import type { Letter } from '#server/core/mail/letter.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { cleanLine } from '#shared/rules/typed-text.ts';
import type { Site } from '#shared/site.ts';

const MESSAGE_IN_DIGEST = 200;

export function leadLetter(lead: LeadRow, site: Site, consoleUrl?: string): Letter {
  const heading = lead.kind === 'demo' ? 'New demo request' : 'New partner application';
  const consent = lead.consented_at ? `Given ${formatDate(lead.consented_at, site.timeZone)}` : 'Not given';
  const { referrer_host, ...campaign } = lead.attribution;
  const facts = {
    Name: lead.full_name,
    Email: lead.email,
    Phone: lead.phone,
    Company: lead.company,
    'Job title': lead.job_title,
    Product: lead.product,
    Message: lead.message,
    Language: lead.language === 'id' ? 'Indonesian' : null,
    'Marketing consent': consent,
    ...campaign,
    'Came from': referrer_host,
  };
  return {
    subject: `${heading}: ${lead.company}`,
    heading,
    paragraphs: [
      `Received ${formatDate(lead.created_at, site.timeZone)}. Reply to this email to answer ${lead.full_name}.`,
    ],
    action: consoleUrl ? { label: 'Open the lead', url: `${consoleUrl}/leads/${lead.id}` } : undefined,
    details: Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : [])),
    footnote: 'A visitor typed this into the website. It has not been verified.',
  };
}

function summaryOf({ full_name, job_title, company, email, phone, message }: LeadRow): string {
  const characters = Array.from(cleanLine(message));
  const start = characters.slice(0, MESSAGE_IN_DIGEST).join('') + (characters.length > MESSAGE_IN_DIGEST ? '…' : '');
  return [`${full_name}, ${job_title}, ${company}`, `${email}, ${phone}`, start].filter(Boolean).join('\n');
}

export function digestLetter(leads: LeadRow[], site: Site, consoleUrl?: string): Letter {
  const heading = `${leads.length} new leads`;
  return {
    subject: `${heading} (digest)`,
    heading,
    paragraphs: [
      'Unusually many leads are arriving, so they come together until that passes. Each is stored in full, and is in the exports.',
    ],
    action: consoleUrl ? { label: 'Open the new leads', url: `${consoleUrl}/leads?state=new` } : undefined,
    details: leads.map((lead) => ({
      label: `${lead.kind === 'demo' ? `Demo of ${lead.product}` : 'Partner application'}, ${formatDate(lead.created_at, site.timeZone)}`,
      value: summaryOf(lead),
    })),
    footnote: 'Visitors typed these into the website. They have not been verified.',
  };
}
