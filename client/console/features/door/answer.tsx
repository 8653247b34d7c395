import {
  Ban,
  CalendarX,
  CircleCheck,
  CircleHelp,
  Clock,
  Hourglass,
  Repeat2,
  TriangleAlert,
  Undo2,
  type IconNode,
} from 'lucide';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './answer.module.css';
import { entryToUndo, type Answer } from './check-in.ts';
import { useLanguage, useWords } from './language.ts';
import { Key, Modal } from './parts.tsx';
import { Admit, type Seating } from './seating.tsx';
import type { Outcome } from './signals.ts';
import { timeIn } from './times.ts';

/** Then the camera's view comes back. Undo stays, under the last scan. */
const GOOD_NEWS_FOR = 2500;
const STRAY_WITHIN = 300;

const LOOKS: Record<Outcome, [colour: 'green' | 'amber' | 'red' | 'grey', icon: IconNode]> = {
  welcome: ['green', CircleCheck],
  already_in: ['amber', Repeat2],
  not_confirmed: ['amber', Clock],
  cancelled: ['red', Ban],
  other_event: ['red', CalendarX],
  unknown: ['red', CircleHelp],
  not_saved: ['red', TriangleAlert],
  undone: ['grey', Undo2],
  checking: ['grey', Hourglass],
};

/** Render it with a key for each answer: a screen reader reads out a dialog that opens. */
export function AnswerScreen({ answer, ...seating }: Seating & { answer: Answer }): ReactNode {
  const { checkIn, list } = seating;
  const { outcome, guest, corrected, unchecked } = answer;
  const [words, language, id] = [useWords(), useLanguage(), useId()];
  const [colour, icon] = LOOKS[outcome];
  const advice: Partial<Record<Outcome, string>> = words.advice;
  const entry = outcome === 'already_in' && guest?.entry;
  const [shownAt] = useState(() => performance.now());
  // Some scanners end a code with two Enters, and the second would close its answer.
  const isStray = ({ key, timeStamp }: KeyboardEvent): boolean => key === 'Enter' && timeStamp - shownAt < STRAY_WITHIN;
  // The second touch of a double tap would land on Undo or Admit.
  const [takesTouch, setTakesTouch] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setTakesTouch(true), STRAY_WITHIN);
    return () => clearTimeout(timer);
  }, []);
  const close = (): void => checkIn.set({ shown: undefined });
  useEffect(() => {
    const passes = outcome === 'welcome' || outcome === 'undone';
    const timer = passes ? setTimeout(() => checkIn.set({ shown: undefined }), GOOD_NEWS_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [checkIn, outcome]);
  const undoLabel = corrected ? words.undoOwn : entry ? words.undoEntry : words.undo;
  return (
    <Modal
      role="alertdialog"
      aria-labelledby={id}
      aria-describedby={`${id}-about`}
      data-colour={colour}
      className={styles.answer}
      onClose={close}
    >
      <div className={styles.words}>
        <Icon of={icon} size={88} strokeWidth={1.75} />
        <h2 id={id}>{words.outcome[outcome]}</h2>
        <div id={`${id}-about`}>
          {guest && <p className={styles.name}>{guest.name || guest.email}</p>}
          {guest?.company && <p>{guest.company}</p>}
          {corrected && <p>{words.corrected}</p>}
          {entry && <p>{words.enteredAt(timeIn(language, entry.at, list.timeZone), entry.by)}</p>}
          {advice[outcome] && <p>{advice[outcome]}</p>}
          {unchecked && <p>{words.unchecked}</p>}
        </div>
      </div>
      {/* The harmless one comes first, and so has the focus. */}
      <div className={styles.keys} data-takes-touch={takesTouch}>
        <Key main onClick={close} onKeyDown={(event) => isStray(event) && event.preventDefault()}>
          {words.next}
        </Key>
        {guest && outcome === 'not_confirmed' && <Admit {...seating} guestId={guest.id} />}
        {guest && entryToUndo(answer) && <Key onClick={() => checkIn.undo(answer)}>{undoLabel}</Key>}
      </div>
    </Modal>
  );
}
