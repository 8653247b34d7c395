-- For pgbench: the usual way to take a seat, a transaction each on one event's row, with no HTTP in front.
begin;
update peer_events set taken = taken + 1 where id = 1 and taken < capacity;
insert into peer_registrations (event_id, email, token)
  values (1, gen_random_uuid()::text, sha256(gen_random_uuid()::text::bytea)) returning id \gset
insert into peer_outbox (registration_id) values (:id);
commit;
