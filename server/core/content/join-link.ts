import { decodeHTML } from 'entities';

export const JOIN_LINK_SHOWN = 'The description shows this link to everyone. Take it out: attendees get it by mail.';

/** A link to a site's front page gives nothing away. */
export function showsJoinLink(html: string, joinUrl: string): boolean {
  return new URL(joinUrl).pathname !== '/' && decodeHTML(html).includes(joinUrl.replace(/^https?:\/\//, ''));
}
