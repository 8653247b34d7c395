export const eventKinds = `
-- The constraints are wider than before, so the rows that are there need no checking.
alter table events
  drop constraint events_check1,
  add constraint events_deadline_check check (registration_deadline <= coalesce(end_date, event_date)) not valid,
  add column registration_opens timestamptz,
  add column hold integer,
  add column visibility text not null default 'listed',
  add column approval boolean not null default false,
  add column blocked_domains jsonb not null default '[]',
  add column business_email_only boolean not null default false,
  add column map_url text,
  add column speakers jsonb not null default '[]',
  add column partners jsonb not null default '[]',
  add column questions jsonb not null default '[]',
  add column materials jsonb not null default '[]',
  add column certificate_hours double precision;

-- Photos, logos and materials count as used. Its trigger's name sorts after note_file_uses, which clears the event's uses.
create function note_listed_files() returns trigger language plpgsql as $$
begin
  insert into file_uses (file_id, event_id)
  select distinct file_id, new.id
  from jsonb_array_elements(new.speakers || new.partners || new.materials) item,
    coalesce(item ->> 'photo_id', item ->> 'logo_id', item ->> 'file_id') file_id
  where file_id is not null;
  return null;
end $$;
drop trigger note_file_uses on events;
create trigger note_file_uses after insert or update of image_id, description, speakers, partners, materials on events
  for each row execute function note_file_uses();
create trigger note_listed_files after insert or update of image_id, description, speakers, partners, materials on events
  for each row execute function note_listed_files();

-- passed_from has no foreign key, because a restore loads rows in batches and the giver may be in a later one.
alter table registrations
  drop constraint registrations_status_check,
  add constraint registrations_status_check
    check (status in ('pending', 'confirmed', 'waiting', 'expired', 'cancelled', 'unverified', 'in_review')) not valid,
  add column answers jsonb not null default '{}',
  add column approved_at timestamptz,
  add column invited_at timestamptz,
  add column passed_from uuid,
  add column accept_by timestamptz,
  add column thanked_at timestamptz;

drop index registrations_one_live_per_address;
create unique index registrations_one_live_per_address on registrations (lower(email), event_id)
  where status in ('pending', 'confirmed', 'waiting', 'in_review');
create index registrations_in_review on registrations (event_id) where status = 'in_review';
create index registrations_to_accept on registrations (event_id, accept_by) where status = 'unverified' and accept_by is not null;
create index registrations_passed on registrations (passed_from) where passed_from is not null;
create index registrations_to_thank on registrations (event_id) where status = 'confirmed' and thanked_at is null;
`;
