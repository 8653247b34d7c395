export const gauges = `
-- Read at every scrape, which must not pass over imported guests or bulk mail to find these.
create index registrations_lapsed on registrations (event_id)
  where end_reason = 'hold_lapsed' and seated_at is not null and coalesce(ended_by, 'lapse') = 'lapse';
create index outbox_links_sent on outbox (finished_at) where status = 'sent' and kind in ('confirm', 'verify');
`;
