export const languages = `
alter table registrations add column language text not null default 'en';
alter table leads add column language text not null default 'en';

-- A translation holds only words, so that one event has one set of seats. An earlier release shows the original.
alter table events add column language text not null default 'en', add column translation jsonb;
alter table articles add column language text not null default 'en', add column translation jsonb;
`;
