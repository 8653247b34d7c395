export const messages = `
alter table registrations add column attended_at timestamptz;
create index registrations_attended on registrations (event_id) where attended_at is not null;

create table guest_messages (
  id uuid primary key default gen_random_uuid(),
  event_id integer not null references events on delete cascade,
  version integer not null default 1,
  subject text not null,
  text text not null,
  audience text not null,
  state text not null default 'draft',
  -- The text as the mail's two parts, made once it is sent or scheduled.
  body_html text not null default '',
  body_text text not null default '',
  send_at timestamptz,
  opted_out integer not null default 0,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index guest_messages_by_event on guest_messages (event_id);
create index guest_messages_due on guest_messages (send_at) where state = 'scheduled';

-- Such a row names a registration too, so the release before keeps it for a worker that knows its kind.
alter table outbox
  add column guest_message_id uuid references guest_messages on delete cascade,
  add column opted_out boolean not null default false;
create unique index outbox_by_message on outbox (guest_message_id, registration_id) where guest_message_id is not null;
create index outbox_messages_sent on outbox (finished_at) where guest_message_id is not null and status = 'sent';

-- In lower case.
create table opt_outs (address text primary key, created_at timestamptz not null default now());

alter table errands add column letter jsonb;
`;
