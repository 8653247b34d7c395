export const leads = `
-- The owner has no foreign key: an earlier release's backup holds this column but no staff, and must still restore.
alter table leads add column state text not null default 'new', add column owner_id uuid,
  add constraint leads_state_check check (state in ('new', 'contacted', 'qualified', 'closed')) not valid;
create index leads_newest on leads (position);
create index leads_by_address on leads (lower(email));

create table lead_notes (
  id uuid primary key default gen_random_uuid(),
  lead_id uuid not null references leads on delete cascade,
  -- Chosen by the sender, so that a note which is sent twice is stored once.
  key text not null,
  -- An address and not a reference, so that it outlasts their time on the staff. Null for the operator's token.
  author text,
  text text not null,
  created_at timestamptz not null default now(),
  unique (lead_id, key)
);
`;
