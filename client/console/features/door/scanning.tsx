import { Camera as CameraIcon, ScanLine, UserPlus, X } from 'lucide';
import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import { readTicket } from '#shared/rules/ticket.ts';
import { AnswerScreen } from './answer.tsx';
import { Camera, type CameraTrouble } from './camera.tsx';
import type { Answer, CheckIn } from './check-in.ts';
import { recall, remember } from './device.ts';
import styles from './door.module.css';
import { FoundGuests } from './found-guests.tsx';
import { useWords } from './language.ts';
import { Key, Note } from './parts.tsx';
import { everyGuest, judge, type Held } from './roster.ts';
import { searchGuests } from './search.ts';
import { WalkIn, type Seating } from './seating.tsx';
import { useStore } from './store.ts';
import { useAwake, useIsVisible } from './use-awake.ts';
import { useScannerKeys } from './use-scanner-keys.ts';
import type { Words } from './words.ts';

const inBrief = (words: Words, { outcome, guest }: Answer): string =>
  [words.outcome[outcome], guest?.name || guest?.email].filter(Boolean).join(': ');

/** A name of eight letters reads as a code too. */
function isCode(held: Held, text: string): boolean {
  const read = readTicket(text);
  if (!read) return false;
  return judge(held, read).verdict !== 'unknown' || searchGuests(everyGuest(held), text).length === 0;
}

function Recent({ checkIn }: { checkIn: CheckIn }): ReactNode {
  const words = useWords();
  const { last, corrections } = useStore(checkIn);
  return (
    <>
      {corrections.length > 0 && (
        <Note tone="warning">
          <div className={styles.spread}>
            <strong>{words.corrections}</strong>
            <Key icon={X} aria-label={words.close} onClick={() => checkIn.set({ corrections: [] })} />
          </div>
          {corrections.map((answer) => (
            <button
              key={answer.id}
              type="button"
              className={styles.link}
              onClick={() => checkIn.set({ shown: answer })}
            >
              {inBrief(words, answer)}
            </button>
          ))}
        </Note>
      )}
      {last && (
        <section aria-label={words.lastScan} className={styles.spread}>
          <p>{inBrief(words, last)}</p>
          {last.outcome === 'welcome' && <Key onClick={() => checkIn.undo(last)}>{words.undo}</Key>}
        </section>
      )}
    </>
  );
}

export function Scanning({ held, ...seating }: Seating & { held: Held }): ReactNode {
  const { checkIn } = seating;
  const words = useWords();
  const { shown } = useStore(checkIn);
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const sought = useDeferredValue(text);
  const [hasWalkIn, setWalkIn] = useState(false);
  const [camera, setCamera] = useState<{ isOn: boolean; trouble?: CameraTrouble }>({ isOn: Boolean(recall('camera')) });
  const isVisible = useIsVisible();

  function clear(): void {
    if (box.current) box.current.value = '';
    setText('');
  }
  function scan(code: string): void {
    clear();
    checkIn.scan(code);
  }
  function pick(guestId: string): void {
    clear();
    checkIn.pick(guestId);
  }
  function turnCamera(isOn: boolean, trouble?: CameraTrouble): void {
    remember('camera', isOn ? 'on' : '');
    setCamera({ isOn, trouble });
    if (isOn) clear();
  }
  useScannerKeys(scan);
  useAwake();

  const isSearching = text.trim() !== '' && sought.trim() !== '';
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isCode(held, text)) scan(text);
        }}
      >
        <input
          ref={box}
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          className={styles.search}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </form>
      {camera.trouble && <Note tone="error">{words.cameraTrouble[camera.trouble]}</Note>}
      {isSearching && <FoundGuests held={held} text={sought} onPick={pick} />}
      <div hidden={isSearching} className={styles.stage}>
        {camera.isOn && isVisible ? (
          <Camera
            onCode={(code) => !hasWalkIn && !isSearching && scan(code)}
            onTrouble={(trouble) => turnCamera(false, trouble)}
          />
        ) : (
          <div className={styles.ready}>
            <Icon of={ScanLine} size={56} strokeWidth={1.25} />
            <strong>{words.ready}</strong>
            <p>{words.readyHint}</p>
          </div>
        )}
      </div>
      <div className={styles.foot}>
        <Recent checkIn={checkIn} />
        <div className={styles.pair}>
          <Key icon={UserPlus} onClick={() => setWalkIn(true)}>
            {words.walkIn}
          </Key>
          <Key
            main={!camera.isOn}
            icon={CameraIcon}
            aria-pressed={camera.isOn}
            onClick={() => turnCamera(!camera.isOn)}
          >
            {words.camera}
          </Key>
        </div>
      </div>
      {hasWalkIn && <WalkIn {...seating} onClose={() => setWalkIn(false)} />}
      {shown && <AnswerScreen key={`${shown.id} ${shown.outcome}`} answer={shown} {...seating} />}
    </>
  );
}
