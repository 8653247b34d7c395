export const certificates = `
-- A copy of what was certified, since the guest and the event may change afterwards.
create table certificates (
  id uuid primary key default gen_random_uuid(),
  registration_id uuid not null unique references registrations on delete cascade,
  language text not null,
  name text not null,
  event_title text not null,
  event_date timestamptz not null,
  end_date timestamptz,
  time_zone text not null,
  hours double precision not null,
  issuer text not null,
  issued_at timestamptz not null default now(),
  withdrawn_at timestamptz
);
`;
