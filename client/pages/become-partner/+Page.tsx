import type { ReactNode } from 'react';
import { APPLICATION } from '#client/content/partner.ts';
import { LeadSection } from '#client/features/leads/lead-section.tsx';
import { PartnerProgram } from '#client/features/services/partner-program.tsx';

export function Page(): ReactNode {
  return (
    <>
      <PartnerProgram />
      <LeadSection intent="partner" copy={APPLICATION} />
    </>
  );
}
