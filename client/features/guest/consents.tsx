import { useId, type ReactNode } from 'react';
import { Form, SendButton } from '#client/forms/form.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import styles from './guest.module.css';
import { useOwnChange, type Own } from './own-change.ts';
import { Done, Refused } from './said.tsx';

function Consent({ own, consent }: { own: Own; consent: GuestPage['consents'][number] }): ReactNode {
  const language = useLanguage();
  const words = useWords('guest').consents;
  const { key, wording, given_at, withdrawn_at } = consent;
  const control = useOwnChange(
    { ...own, posted: own.posted?.values.consent === key ? own.posted : undefined },
    'withdraw',
  );
  const id = useId();
  const time = formatDate(withdrawn_at ?? given_at, own.timeZone, language);
  return (
    <li data-withdrawn={withdrawn_at ? '' : undefined} className={styles.consent}>
      <p id={id}>{wording}</p>
      <p className={styles.small}>{fill(withdrawn_at ? words.withdrawn : words.given, { time })}</p>
      {withdrawn_at && own.done === 'withdraw' && control.outcome?.ok && <Done>{words.done}</Done>}
      {!withdrawn_at && (
        <Form control={control} action="#consents" className={styles.stack}>
          <input type="hidden" name="consent" value={key} />
          <Refused control={control} />
          <SendButton control={control} variant="secondary" size="sm" aria-describedby={id}>
            {words.withdraw}
          </SendButton>
        </Form>
      )}
    </li>
  );
}

export function Consents({ own }: { own: Own }): ReactNode {
  const words = useWords('guest').consents;
  return (
    <section id="consents" className={styles.stack}>
      <h2>{words.title}</h2>
      <ul className={styles.list}>
        {own.page.consents.map((consent) => (
          <Consent key={consent.key} own={own} consent={consent} />
        ))}
      </ul>
    </section>
  );
}
