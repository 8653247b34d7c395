export const sizingAndReplaced = `
-- An image whose sizes a worker is making, or could not make. No other worker takes it before retry_at.
create table media_claims (
  media_id text primary key references media on delete cascade,
  attempts integer not null default 1,
  retry_at timestamptz not null
);

-- What a restore replaced: a backup file, cut into parts.
create table replaced_backups (
  id uuid not null,
  part integer not null,
  bytes bytea not null,
  expires_at timestamptz not null,
  primary key (id, part)
);
`;
