import type { ReactNode } from 'react';
import { Facts } from '#client/console/ui/screen.tsx';
import { counted } from '#client/console/ui/words.tsx';
import type { ShownLetter, ShownMail } from '#shared/contracts/operator-content.ts';
import styles from './pages.module.css';

const READERS: Record<ShownLetter['readers'], string> = {
  confirmed: 'with a confirmed seat',
  pending: 'whose seat is waiting for their click',
  waiting: 'on the waiting list',
  in_review: 'waiting for your decision',
  guests: 'who had a confirmed seat',
  offered: 'at the front of the waiting list',
  everyone: 'who registered',
};

const people = (count: number): string => counted(count, 'person', 'people');

/** "Publish and mail 84 people". */
export const andMail = (action: string, mail: ShownMail | undefined): string =>
  mail?.people ? `${action} and mail ${people(mail.people)}` : action;

export function Letters({ mail }: { mail: ShownMail }): ReactNode {
  if (mail.people === 0) return <p>Nobody is mailed.</p>;
  return mail.letters.map((letter, index) => (
    <details key={letter.readers} open={index === 0} className={styles.letter}>
      <summary>{`The mail to ${people(letter.count)} ${READERS[letter.readers]}`}</summary>
      <div className="stack">
        <p className="muted">{`Subject: ${letter.subject}`}</p>
        <h3>{letter.heading}</h3>
        {letter.paragraphs.map((text) => (
          <p key={text}>{text}</p>
        ))}
        {letter.button && <p className={styles.letterButton}>{letter.button}</p>}
        <Facts of={Object.fromEntries(letter.details.map(({ label, value }) => [label, value]))} />
        <small className="muted">{letter.closing.join(' ')}</small>
      </div>
    </details>
  ));
}
