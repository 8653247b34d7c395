import type { ReactNode } from 'react';
import { LeadSection } from '#client/features/leads/lead-section.tsx';
import { PartnerProgram } from '#client/features/services/partner-program.tsx';
import { useCopy } from '#client/renderer/page-context.ts';

export function Page(): ReactNode {
  const { application } = useCopy().partner;
  return (
    <>
      <PartnerProgram />
      <LeadSection intent="partner" copy={application} />
    </>
  );
}
