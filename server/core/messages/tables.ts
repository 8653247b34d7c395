import type { Generated, Selectable } from 'kysely';
import type { Audience } from '#shared/rules/audiences.ts';
import type { MailBody } from './mail-body.ts';

export type MessageTables = {
  guest_messages: {
    id: Generated<string>;
    event_id: number;
    version: Generated<number>;
    subject: string;
    /** Markdown. */
    text: string;
    /** Empty, unless those who registered in Indonesian get words of their own. */
    indonesian_subject: Generated<string>;
    indonesian_text: Generated<string>;
    indonesian_body: MailBody | null;
    audience: Audience;
    /** One that is `queued` has all of its outbox rows. Before that it has none. */
    state: Generated<'draft' | 'scheduled' | 'queued' | 'stopped' | 'event_cancelled'>;
    body_html: Generated<string>;
    body_text: Generated<string>;
    send_at: Date | null;
    /** How many of its audience had opted out when it was queued. */
    opted_out: Generated<number>;
    created_at: Generated<Date>;
    updated_at: Generated<Date>;
  };
  opt_outs: { address: string; created_at: Generated<Date> };
};

export type MessageRow = Selectable<MessageTables['guest_messages']>;
