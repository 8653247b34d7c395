import type { ReactNode } from 'react';
import { Button } from '#client/ui/button.tsx';
import { useWords } from '#client/ui/words.ts';
import { registrationState } from '#shared/rules/availability.ts';
import { buttonText } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './event-page.module.css';
import { TermsCard } from './terms-card.tsx';

/** The registration card as it will look. It is no island, so it can neither send nor reload anything. */
export function PreviewCard({ event, now }: { event: EventSummary; now: number }): ReactNode {
  const [words, { cannotRegister }] = [useWords('events'), useWords('preview')];
  const state = registrationState(event, now);
  return (
    <TermsCard event={event} state={state}>
      <div className={styles.signUp}>
        <Button size="lg" block disabled aria-describedby="whyDisabled">
          {buttonText(event, state, words)}
        </Button>
        <p id="whyDisabled" className={styles.note}>
          {cannotRegister}
        </p>
      </div>
    </TermsCard>
  );
}
