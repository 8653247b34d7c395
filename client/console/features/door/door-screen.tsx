import { Wifi, WifiOff } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import type { CheckIn } from './check-in.ts';
import styles from './door.module.css';
import { useLanguage, useWords } from './language.ts';
import { Page, SignInLink } from './page.tsx';
import { Note } from './parts.tsx';
import { countInside } from './roster.ts';
import { Scanning } from './scanning.tsx';
import type { Station, StationState } from './station.ts';
import { useStore } from './store.ts';
import { timeIn } from './times.ts';

function Status({ held, hasSignal }: StationState): ReactNode {
  const [words, language] = [useWords(), useLanguage()];
  if (!held) return null;
  const { list, waiting } = held.kept;
  const said = [
    hasSignal ? words.online : words.offline,
    waiting.length > 0 ? words.waiting(waiting.length) : list && hasSignal && words.allSent,
    list && !hasSignal && words.listFrom(timeIn(language, list.asOf, list.timeZone)),
  ];
  return (
    <>
      {list && (
        <p className={styles.count}>
          <strong>{countInside(held).toLocaleString(language)}</strong>{' '}
          {words.inside(list.counts.confirmed.toLocaleString(language))}
        </p>
      )}
      {/* With a signal it changes twice at each scan, which is not worth reading out. */}
      <output aria-live={hasSignal ? 'off' : 'polite'} data-offline={!hasSignal || undefined} className={styles.signal}>
        <Icon of={hasSignal ? Wifi : WifiOff} size={16} />
        {said.filter(Boolean).join(' · ')}
      </output>
    </>
  );
}

function WithoutList({ access, hasSignal, cannotStore }: StationState): ReactNode {
  const words = useWords();
  if (cannotStore) return null;
  if (access === 'cancelled') return <Note tone="error">{words.eventCancelled}</Note>;
  if (access === 'open') return <Note tone="info">{hasSignal ? words.loading : words.noListYet}</Note>;
  return (
    <>
      <Note tone="info">{words.access[access]}</Note>
      {access !== 'over' && <SignInLink />}
    </>
  );
}

export function DoorScreen({ station, checkIn }: { station: Station; checkIn: CheckIn }): ReactNode {
  const words = useWords();
  const state = useStore(station);
  const { held, hasSignal, access, cannotStore } = state;
  const list = held?.kept.list;
  return (
    <Page title={list?.event.title ?? words.door} staff={list?.staff} status={<Status {...state} />}>
      {cannotStore && <Note tone="error">{words.cannotStore}</Note>}
      {!list && <WithoutList {...state} />}
      {list && access === 'signed_out' && (
        <Note tone="warning">
          {words.sessionEnded}
          <SignInLink />
        </Note>
      )}
      {list?.event.cancelled && <Note tone="error">{words.eventCancelled}</Note>}
      {held && list && !list.event.cancelled && <Scanning {...{ held, list, checkIn, hasSignal }} />}
    </Page>
  );
}
