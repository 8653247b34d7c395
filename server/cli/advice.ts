import { isReason, type Reason } from '#shared/contracts/reasons.ts';

/** Core says what is wrong, to whichever client asks. What to type next is this client's to say. */
const ADVICE: Partial<Record<Reason, string>> = {
  event_not_found: 'See: gardawan events list',
  article_not_found: 'See: gardawan news list',
  draft_not_found: 'The "list" command shows drafts with --status all.',
  revision_not_found: 'The "revisions" command lists those that are.',
  delivery_not_found: 'See: gardawan deliveries list',
  over_capacity: 'Nobody was added. To raise it, add --raise-capacity.',
  not_a_backup: 'One is made by: gardawan backup FILE',
  database_not_empty: 'To save it as a backup and restore in its place, add --replace.',
  links_would_break:
    'Run this command again with BACKUP_APP_SECRET set to that site’s APP_SECRET; or, if it is lost, add --break-links.',
};

export function withAdvice(message: string, reason: string | undefined): string {
  const advice = isReason(reason) ? ADVICE[reason] : undefined;
  return advice ? `${message} ${advice}` : message;
}
