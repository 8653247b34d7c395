import type { ReactNode } from 'react';
import { UpcomingSection } from '#client/features/events/list/upcoming-section.tsx';
import { Banner } from '#client/features/home/banner.tsx';
import { Catalogue } from '#client/features/home/catalogue.tsx';
import { Challenges } from '#client/features/home/challenges.tsx';
import { Differentiators } from '#client/features/home/differentiators.tsx';
import { Platform } from '#client/features/home/platform.tsx';
import { RiskCategories } from '#client/features/home/risk-categories.tsx';
import { ServiceLinks } from '#client/features/home/service-links.tsx';
import { Statistics } from '#client/features/home/statistics.tsx';
import { LeadSection } from '#client/features/leads/lead-section.tsx';
import { useCopy, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { organization } from '#client/renderer/structured-data.ts';

export function Page(): ReactNode {
  const { demo, meta } = useCopy().home;
  return (
    <>
      <Seo {...meta} jsonLd={[organization(useSite())]} />
      <Banner />
      <Challenges />
      <Statistics />
      <Differentiators />
      <RiskCategories />
      <Platform />
      <Catalogue />
      <ServiceLinks />
      <UpcomingSection id="events" tone="white" {...useCopy().eventsTeaser} />
      <LeadSection intent="demo" copy={demo} />
    </>
  );
}
