import { useMemo, type ReactNode } from 'react';
import { verdictOn } from '#shared/rules/ticket.ts';
import styles from './door.module.css';
import { useLanguage, useWords } from './language.ts';
import { everyGuest, type Held } from './roster.ts';
import { searchGuests } from './search.ts';

const MOST_SHOWN = 20;
const TONES: Partial<Record<string, string>> = { welcome: 'success', cancelled: 'error' };

type FoundProps = { held: Held; text: string; onPick: (guestId: string) => void };

export function FoundGuests({ held, text, onPick }: FoundProps): ReactNode {
  const [words, language] = [useWords(), useLanguage()];
  const found = useMemo(() => searchGuests(everyGuest(held), text), [held, text]);
  const more = found.length - MOST_SHOWN;
  return (
    <>
      <ul className={styles.rows}>
        {found.slice(0, MOST_SHOWN).map((guest) => {
          const verdict = verdictOn(guest);
          return (
            <li key={guest.id}>
              <button type="button" onClick={() => onPick(guest.id)}>
                <span>
                  <strong>{guest.name}</strong>
                  <small>{guest.company}</small>
                  <small>{guest.email}</small>
                </span>
                <span data-status={TONES[verdict] ?? 'warning'} className={styles.tag}>
                  {verdict === 'welcome' ? words.letIn : words.outcome[verdict]}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <output className="muted">
        {found.length === 0 && words.nobody}
        {more > 0 && words.more(more.toLocaleString(language))}
      </output>
    </>
  );
}
