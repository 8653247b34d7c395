import type { ReactNode } from 'react';
import type { Id } from '#shared/core-reader.ts';
import { EVENT_ID_FIELD, HONEYPOT_FIELD, INTENT_FIELD, type Intent } from '#shared/outcome.ts';

/** The hidden fields that let a form post to its own page without JavaScript, and the honeypot. */
export function FormFields({ intent, eventId }: { intent: Intent; eventId?: Id }): ReactNode {
  return (
    <div hidden>
      <input type="hidden" name={INTENT_FIELD} value={intent} />
      {eventId !== undefined && <input type="hidden" name={EVENT_ID_FIELD} value={eventId} />}
      <input type="text" name={HONEYPOT_FIELD} aria-label="Leave this empty" autoComplete="off" tabIndex={-1} />
    </div>
  );
}

export function trapValue(form: HTMLFormElement): string {
  const field = form.elements.namedItem(HONEYPOT_FIELD);
  return field instanceof HTMLInputElement ? field.value : '';
}
