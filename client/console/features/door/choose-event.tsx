import { useEffect, useState, type ReactNode } from 'react';
import type { DoorEvent } from '#shared/contracts/door.ts';
import styles from './door.module.css';
import { callWithin, isNoSignal, PATIENCE, readKeeper, reasonOf } from './exchange.ts';
import type { Keeper, Kept } from './kept.ts';
import { useLanguage, useWords } from './language.ts';
import { Page, SignInLink } from './page.tsx';
import { Note } from './parts.tsx';
import { everyKept } from './storage.ts';
import { dayAndTimeIn } from './times.ts';

type Choice = { slug: string; event?: DoorEvent | undefined; waiting: number };
type Found = { choices: Choice[]; keeper?: Keeper | undefined; error?: unknown; isAsking?: boolean };

/** A door that is kept here is offered whatever core says, since its scans may wait and its link may work. */
function choicesOf(kept: Kept[], events: DoorEvent[]): Choice[] {
  const choices = new Map<string, Choice>(events.map((event) => [event.slug, { slug: event.slug, event, waiting: 0 }]));
  for (const { slug, list, waiting } of kept)
    choices.set(slug, { slug, event: choices.get(slug)?.event ?? list?.event, waiting: waiting.length });
  return [...choices.values()];
}

async function find(show: (found: Found) => void): Promise<void> {
  const kept = await everyKept().catch(() => []);
  const local = { choices: choicesOf(kept, []), keeper: kept.find(({ list }) => list)?.list };
  show({ ...local, isAsking: true });
  const found = await Promise.all([
    readKeeper(),
    callWithin<{ data: DoorEvent[] }>(PATIENCE.usual, 'GET', '/door'),
  ]).then(
    ([keeper, { data }]): Found => ({ keeper, choices: choicesOf(kept, data) }),
    (error: unknown): Found => ({ ...local, error }),
  );
  const [only, second] = found.choices;
  if (only && !second && found.keeper?.staff.role === 'door' && !location.search)
    location.replace(`/door/${only.slug}`);
  else show(found);
}

export function ChooseEvent(): ReactNode {
  const [words, language] = [useWords(), useLanguage()];
  const [{ choices, keeper, error, isAsking }, setFound] = useState<Found>({ choices: [], isAsking: true });
  useEffect(() => {
    const ask = (): void => void find(setFound);
    ask();
    addEventListener('online', ask);
    return () => removeEventListener('online', ask);
  }, []);
  const isSignedOut = reasonOf(error) === 'no_session';
  const trouble = isNoSignal(error) ? words.offline : isSignedOut ? words.access.signed_out : undefined;
  return (
    <Page title={words.chooseEvent} staff={keeper?.staff}>
      {trouble && <Note tone="info">{trouble}</Note>}
      {isSignedOut && <SignInLink />}
      {!trouble && choices.length === 0 && <Note tone="info">{isAsking ? words.loading : words.noEvents}</Note>}
      <ul className={styles.rows}>
        {choices.map(({ slug, event, waiting }) => (
          <li key={slug}>
            <a href={`/door/${slug}`}>
              <span>
                <strong>{event?.title ?? slug}</strong>
                {event && keeper && <small>{dayAndTimeIn(language, event.event_date, keeper.timeZone)}</small>}
              </span>
              {waiting > 0 && (
                <span data-status="warning" className={styles.tag}>
                  {words.waiting(waiting)}
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </Page>
  );
}
