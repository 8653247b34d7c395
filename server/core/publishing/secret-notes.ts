import { decodeHTML } from 'entities';
import { quoted, type Remark } from '../content/problem.ts';
import type { EventRow } from '../db/schema.ts';
import type { EventTranslation } from '../translations/words.ts';

type Secrets = Partial<Pick<EventRow, 'approval' | 'event_location' | 'map_url' | 'materials'>> & {
  translation?: Pick<EventTranslation, 'venue'> | null;
};

/** What only guests are to know, in either language, where this text tells everyone. `name` says which text it is. */
export function notesOnSecrets(event: Secrets, html: string, name = 'The text'): Remark[] {
  const { approval, event_location, map_url, materials = [], translation } = event;
  const text = decodeHTML(html);
  const shows = (secret: string | null | undefined): boolean => Boolean(secret && text.includes(secret));
  const notes = materials
    .filter(({ file_id, url }) => shows(file_id ?? url))
    .map(({ label }) => ({ field: 'materials', message: `${name} links to ${quoted(label)}, so anyone can have it.` }));
  if (!approval || ![event_location, translation?.venue?.label, map_url].some(shows)) return notes;
  const message = `${name} gives the venue to everyone. Take it out, if only those who are approved should know it.`;
  return [...notes, { field: 'approval', message }];
}

export function notesOnBothTexts(
  event: Secrets & Pick<EventRow, 'description'> & { translation: Partial<EventTranslation> | null },
): Remark[] {
  return [
    ...notesOnSecrets(event, event.description),
    ...notesOnSecrets(event, event.translation?.description ?? '', 'The translation’s text'),
  ];
}
