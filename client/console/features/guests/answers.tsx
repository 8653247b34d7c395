import type { ReactNode } from 'react';
import type { Guest } from '#shared/contracts/guests.ts';
import { Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Badge } from '#client/console/ui/states.tsx';
import { Time } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';

type Props = { guest: Guest; /** Keys, in the event's order. */ questions: string[] };

/** Under the words that the guest saw, with those to questions that have gone last. Consents are apart. */
export function AnswerList({ guest: { answers = {}, answer_labels }, questions }: Props): ReactNode {
  const place = (key: string): number => (questions.includes(key) ? questions.indexOf(key) : questions.length);
  const given = Object.entries(answers)
    .filter(([, value]) => typeof value !== 'boolean')
    .toSorted(([a], [b]) => place(a) - place(b));
  if (given.length === 0) return null;
  return (
    <dl className={styles.answers}>
      {given.map(([key, value]) => (
        <div key={key}>
          <dt>{answer_labels?.[key]}</dt>
          <dd>{[value].flat().join('; ')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function AnswerPanels({ guest, questions }: Props): ReactNode {
  const { answers = {}, consents = [] } = guest;
  return (
    <>
      {Object.keys(answers).length > consents.length && (
        <Panel title="Answers">
          <AnswerList guest={guest} questions={questions} />
        </Panel>
      )}
      {consents.length > 0 && (
        <Panel title="Consents">
          <Lines>
            {consents.map(({ key, wording, given_at, withdrawn_at }) => (
              <Line
                key={key}
                title={`“${wording}”`}
                about={
                  <>
                    Given <Time of={given_at} />
                    {withdrawn_at && (
                      <>
                        , withdrawn <Time of={withdrawn_at} />
                      </>
                    )}
                  </>
                }
                aside={withdrawn_at ? <Badge>Withdrawn</Badge> : <Badge tone="success">Given</Badge>}
              />
            ))}
          </Lines>
        </Panel>
      )}
    </>
  );
}
