export const editing = `
alter table revisions add column author text;
alter table drafts add column author text, add column counter integer not null default 0;

-- A scheduled event is not published, so every release hides it, until the worker publishes it at that date.
alter table events add publish_date timestamptz, add scheduled boolean not null default false;
`;
