export const editing = `
alter table revisions add column author text;
alter table drafts add column author text, add column counter integer not null default 0;
`;
