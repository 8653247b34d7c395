export const languages = `
alter table registrations add column language text not null default 'en';
alter table leads add column language text not null default 'en';

-- A translation holds only words, so that one event has one set of seats. An earlier release shows the original.
alter table events add column language text not null default 'en', add column translation jsonb;
alter table articles add column language text not null default 'en', add column translation jsonb;

-- A translation's source is kept as a page's is, with versions of its own.
alter table revisions
  add column translated boolean not null default false,
  drop constraint revisions_event_id_version_key,
  drop constraint revisions_article_id_version_key,
  add unique (event_id, translated, version),
  add unique (article_id, translated, version);

-- Its pictures and PDFs are the page's. The trigger's name sorts after note_file_uses, which clears the page's uses.
create function note_translated_files() returns trigger language plpgsql as $$
begin
  if tg_table_name = 'events' then
    insert into file_uses (file_id, event_id) select files_in(null, new.translation ->> 'description'), new.id;
  else
    insert into file_uses (file_id, article_id) select files_in(null, new.translation ->> 'content'), new.id;
  end if;
  return null;
end $$;
drop trigger note_file_uses on events;
drop trigger note_listed_files on events;
drop trigger note_file_uses on articles;
create trigger note_file_uses
  after insert or update of image_id, description, speakers, partners, materials, translation on events
  for each row execute function note_file_uses();
create trigger note_listed_files
  after insert or update of image_id, description, speakers, partners, materials, translation on events
  for each row execute function note_listed_files();
create trigger note_translated_files
  after insert or update of image_id, description, speakers, partners, materials, translation on events
  for each row when (new.translation is not null) execute function note_translated_files();
create trigger note_file_uses after insert or update of image_id, content, translation on articles
  for each row execute function note_file_uses();
create trigger note_translated_files after insert or update of image_id, content, translation on articles
  for each row when (new.translation is not null) execute function note_translated_files();

alter table guest_messages
  add column indonesian_subject text not null default '',
  add column indonesian_text text not null default '',
  add column indonesian_body jsonb;
`;
