// What travels with a request besides a form's own fields.

export const INTENT_FIELD = 'intent';
export const EVENT_ID_FIELD = 'event_id';
/** Hidden from people. Named so that no browser or password manager has a value to offer for it. */
export const HONEYPOT_FIELD = 'office_extension_note';

export const IDEMPOTENCY_HEADER = 'idempotency-key';
/** Starts a key that web makes up for a plain post. It guards against a double tap, and no longer. */
export const BRIEF_KEY_PREFIX = 'double-tap-';
/** The same for every send of one filling-in of a form, however its text is changed between them. */
export const DRAFT_HEADER = 'x-draft-id';
/** Carries web's keyed hash of the visitor's address to core. */
export const CLIENT_HEADER = 'x-client-key';
/** Asks for a page that is not streamed, since whoever reads it runs none of its scripts. */
export const WHOLE_PAGE_HEADER = 'x-whole-page';
/** Beside the id, in a plain post to an unlisted event. */
export const EVENT_SLUG_FIELD = 'event_slug';
/** Web answers it by itself, with `now` in milliseconds. */
export const TIME_PATH = '/api/time';
