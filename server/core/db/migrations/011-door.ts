export const door = `
alter table registrations add column ticket text;
create unique index registrations_by_ticket on registrations (ticket) where ticket is not null;

-- 40 random bits, in letters and digits that nobody mistakes for each other.
create function new_ticket() returns text language plpgsql as $$
declare
  bytes bytea;
  code text;
begin
  loop
    bytes := sha256(uuid_send(gen_random_uuid()));
    code := '';
    for place in 0..7 loop
      code := code || substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', get_byte(bytes, place) % 32 + 1, 1);
    end loop;
    exit when not exists (select from registrations where ticket = code);
  end loop;
  return code;
end $$;

-- A trigger, so that a guest has one whichever release confirms or restores them.
create function give_ticket() returns trigger language plpgsql as $$
begin
  new.ticket := new_ticket();
  return new;
end $$;
create trigger give_ticket before insert or update of status on registrations for each row
  when (new.status = 'confirmed' and new.ticket is null) execute function give_ticket();
update registrations set ticket = new_ticket() where status = 'confirmed';

create table check_ins (
  -- Chosen by the phone, so that a scan which is sent twice is stored once.
  id uuid primary key,
  event_id integer not null references events on delete cascade,
  registration_id uuid not null references registrations on delete cascade,
  source text not null,
  verdict text not null,
  scanned_at timestamptz not null,
  staff_email text,
  device text not null default '',
  undone_at timestamptz,
  changed_at timestamptz not null default now()
);
create index check_ins_by_registration on check_ins (registration_id);
create index check_ins_by_event on check_ins (event_id, changed_at);

create table door_duties (
  staff_id uuid not null references staff on delete cascade,
  event_id integer not null references events on delete cascade,
  primary key (staff_id, event_id)
);

-- A volunteer's link, and the session that it starts, are for one event.
alter table sign_in_links add column event_id integer references events on delete cascade;
alter table sessions add column event_id integer references events on delete cascade;

create function door_closes(event events) returns timestamptz language sql stable as $$
  select coalesce(event.end_date + interval '1 hour', event.event_date + interval '12 hours')
$$;

-- A day past the door's closing, in which a phone may still send the scans that it has.
create function door_duty_ends(event events) returns timestamptz language sql stable as $$
  select door_closes(event) + interval '24 hours'
$$;

-- Volunteers and their links follow an event that is moved. A last day that an admin has set stays.
create function move_door_duties() returns trigger language plpgsql as $$
begin
  update sign_in_links set expires_at = door_duty_ends(new) where event_id = new.id;
  update staff
  set expires_at = (select max(door_duty_ends(events)) from door_duties join events on events.id = event_id where staff_id = staff.id)
  where id in (select staff_id from door_duties where event_id = new.id) and (expires_at = door_duty_ends(old)
    or expires_at in (select door_duty_ends(events) from door_duties join events on events.id = event_id where staff_id = staff.id));
  return null;
end $$;
create trigger move_door_duties after update of event_date, end_date on events for each row
  when (old.event_date <> new.event_date or old.end_date is distinct from new.end_date) execute function move_door_duties();
`;
