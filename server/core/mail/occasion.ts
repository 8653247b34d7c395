// What is known when a mail to a guest is written.
import type { Particulars } from '#server/core/db/schema.ts';
import { lastCallOf } from '#server/core/events/options.ts';
import type { RegistrantSubject } from '#server/core/outbox/subjects.ts';
import { linkToken } from '#server/core/registrations/tokens.ts';
import { pathIn } from '#shared/language.ts';
import type { Site } from '#shared/site.ts';
import { describeChanges } from './event-details.ts';

export type Occasion = RegistrantSubject & {
  /** For a mail about a change. Null in one that an earlier release queued. */
  before: Particulars | null;
  site: Site;
  appSecret: string;
  /** Left out in a preview. */
  joinLink?: string;
  holdDuration: number;
  now: number;
};

const LINK_PAGES = { confirm: '/events/confirm/', cancel: '/events/cancel/', invitation: '/invitation/' };

export const pageUrl = ({ site, registration }: Occasion, path: string): string =>
  site.publicUrl + pathIn(registration.language, path);

export function linkUrl(occasion: Occasion, purpose: keyof typeof LINK_PAGES): string {
  return pageUrl(occasion, LINK_PAGES[purpose] + linkToken(occasion.appSecret, purpose, occasion.registration.id));
}

export function holdEndOf({ registration, event, holdDuration, now }: Occasion): number {
  return Math.min(registration.hold_ends_at?.getTime() ?? now + holdDuration, lastCallOf(event).getTime());
}

export function changesOf(occasion: Occasion): string[] | undefined {
  return occasion.before ? describeChanges(occasion.before, occasion) : undefined;
}
