import { CalendarX } from 'lucide';
import type { ReactNode } from 'react';
import { Form, FORM_WORDS, SendButton } from '#client/forms/form.tsx';
import { useForm } from '#client/forms/use-form.ts';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { ButtonLink, ButtonRow } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { CancellationAnswer } from '#shared/contracts/answers.ts';
import type { Submission } from '#shared/outcome.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { eventPath } from '../event-state.ts';
import styles from './link-card.module.css';
import { Details, Verdict, WaysOn } from './link-card.tsx';
import { LINK_WORDS, OwnPageLink, SituationVerdict } from './situation.tsx';

type Shown = { registration: CancellationAnswer; timeZone: string };
type Props = Shown & { token: string; posted: Submission<'cancel'> | undefined };

/** A core of an earlier release tells no situation. */
export function canCancel({ situation, registration_status: status }: CancellationAnswer): boolean {
  return situation?.can_cancel ?? (status !== 'cancelled' && status !== 'expired');
}

function Brief({ registration, timeZone }: Shown): ReactNode {
  const language = useLanguage();
  const words = useWords('links');
  return (
    <Details
      rows={[
        [words.event, registration.event_title],
        [words.date, formatDate(registration.event_date, timeZone, language)],
      ]}
    />
  );
}

export function NothingToCancel({ registration, timeZone, leftLine }: Shown & { leftLine?: boolean }): ReactNode {
  const words = useWords('cancellation');
  const { situation, held_seat } = registration;
  if (!situation) {
    return (
      <Verdict status="info" title={words.endedTitle}>
        <p>{words.ended}</p>
        <Brief registration={registration} timeZone={timeZone} />
        <WaysOn />
      </Verdict>
    );
  }
  if (situation.changed)
    return (
      <SituationVerdict
        situation={situation}
        timeZone={timeZone}
        title={leftLine ? words.leftTitle : undefined}
        note={held_seat ? words.done : undefined}
      />
    );
  const isTooLate = situation.reason === 'confirmed';
  const isOwnTitle = isTooLate || situation.reason.startsWith('hold_');
  return (
    <SituationVerdict
      situation={situation}
      timeZone={timeZone}
      title={isOwnTitle ? words.endedTitle : undefined}
      note={isTooLate ? words.tooLate : undefined}
    />
  );
}

function Cancellation({ token, timeZone, posted, registration: found }: Props): ReactNode {
  const words = useWords('cancellation');
  const control = useForm({ action: 'cancel', target: token, posted });
  const { outcome } = control;
  const registration = outcome?.ok ? outcome.answer : { ...found, situation: outcome?.situation ?? found.situation };
  const leftLine = found.registration_status === 'waiting';
  if (!canCancel(registration))
    return <NothingToCancel registration={registration} timeZone={timeZone} leftLine={leftLine} />;

  const { situation, registration_status: status, held_seat } = registration;
  const unseated = situation?.reason === 'in_review' ? 'request' : 'link';
  const wording = words[status === 'waiting' ? 'place' : held_seat ? 'seat' : unseated];
  return (
    <Verdict status="info" title={wording.title} mark={<Icon of={CalendarX} size={28} />}>
      <p>{wording.prompt}</p>
      <Brief registration={registration} timeZone={timeZone} />
      {outcome?.ok === false && <Notice status="error">{outcome.error ?? words.failed}</Notice>}
      <Form control={control} className={styles.content}>
        {/* The page that answers a plain post cannot tell otherwise what was given up. */}
        <input type="hidden" name="was" value={status} />
        <ButtonRow className={styles.buttons}>
          <SendButton control={control} variant="danger">
            {wording.button}
          </SendButton>
          <ButtonLink
            href={situation?.event.state === 'unpublished' ? '/events' : eventPath(registration.event_slug)}
            variant="secondary"
          >
            {wording.keep}
          </ButtonLink>
        </ButtonRow>
      </Form>
      <OwnPageLink situation={situation} />
    </Verdict>
  );
}

export const island: IslandDefinition<Props> = {
  name: 'cancellation',
  words: [...FORM_WORDS, ...LINK_WORDS, 'cancellation'],
  Component: Cancellation,
};
