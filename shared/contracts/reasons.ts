/** What a mailed link finds to be true of its person and their event. */
export const LINK_REASONS = [
  'confirmed',
  'seat_held',
  'unverified',
  'waiting',
  'event_full',
  'hold_lapsed',
  'hold_released',
  'mailbox_unreachable',
  'registration_cancelled',
  'registration_replaced',
  'seat_transferred',
  'address_corrected',
  'registered_again',
  'event_cancelled',
  'event_unpublished',
  'event_started',
  'event_over',
] as const;
export type LinkReason = (typeof LINK_REASONS)[number];

/** Why a request was refused, more exactly than its `code` says. Programs compare these, and never the sentence. */
export const REASONS = [
  ...LINK_REASONS,
  'link_unknown',
  'event_not_found',
  'registration_closed',
  'already_registered',
  'already_waiting',
  'not_registered',
  'guest_not_found',
  'registration_ended',
  'no_seat',
  'over_capacity',
  'unreadable_list',
  'resent_recently',
  'client_budget',
  'mailbox_budget',
  'client_rate',
  'overloaded',
  'cross_site',
  'core_unavailable',
  'article_not_found',
  'delivery_not_found',
  'date_has_passed',
  'different_page',
  'version_conflict',
  'draft_not_found',
  'revision_not_found',
  'no_session',
  'role',
  'not_a_backup',
  'database_not_empty',
  'links_would_break',
] as const;
export type Reason = (typeof REASONS)[number];

export function isReason(text: string | undefined): text is Reason {
  return REASONS.some((reason) => reason === text);
}
