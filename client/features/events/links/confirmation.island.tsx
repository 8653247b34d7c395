import { MailCheck, TimerOff } from 'lucide';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Form, FORM_WORDS, SendButton } from '#client/forms/form.tsx';
import { useForm, type FormControl } from '#client/forms/use-form.ts';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { Badge } from '#client/ui/badge.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { useHydrated } from '#client/ui/use-hydrated.ts';
import { useWords } from '#client/ui/words.ts';
import type { ConfirmationAnswer } from '#shared/contracts/answers.ts';
import type { Refusal, Submission } from '#shared/outcome.ts';
import styles from './link-card.module.css';
import { Details, Verdict, WaysOn } from './link-card.tsx';
import { CalendarLink, EventDetails, LINK_WORDS, OwnPageLink, SituationVerdict } from './situation.tsx';

type Props = { token: string; timeZone: string; posted: Submission<'confirm'> | undefined };
type Controlled = { control: FormControl<'confirm'> };

function ConfirmForm({ control, label, className }: Controlled & { label: string; className?: string }): ReactNode {
  return (
    <Form control={control} className={className}>
      <SendButton control={control} size="lg" block>
        {label}
      </SendButton>
    </Form>
  );
}

/** Fetching the page confirms nothing, as mail scanners fetch it first: the script does, or else the button. */
function Pending({ control }: Controlled): ReactNode {
  const [words, { stillTrying }] = [useWords('confirmation'), useWords('form')];
  const hydrated = useHydrated();
  return (
    <>
      <Verdict status="info" title={words.processingTitle} mark={<Spinner />} className="needs-script">
        <p>{words.processing}</p>
        {control.status === 'retrying' && <p className={styles.small}>{stillTrying}</p>}
        {!hydrated && <ConfirmForm control={control} label={words.confirmButton} className={styles.rescue} />}
      </Verdict>
      {!hydrated && (
        <Verdict
          status="info"
          title={words.promptTitle}
          mark={<Icon of={MailCheck} size={28} />}
          className="without-script"
        >
          <p>{words.prompt}</p>
          <ConfirmForm control={control} label={words.confirmButton} />
        </Verdict>
      )}
    </>
  );
}

function Confirmed({
  answer: { situation, event_title },
  timeZone,
}: {
  answer: ConfirmationAnswer;
  timeZone: string;
}): ReactNode {
  const [words, labels] = [useWords('confirmation'), useWords('links')];
  const status = <Badge status="success">{words.status}</Badge>;
  return (
    <Verdict status="success" title={words.successTitle}>
      <p>{situation?.event.state === 'unpublished' ? situation.message : words.welcome}</p>
      {situation ? (
        <EventDetails situation={situation} timeZone={timeZone} status={status} />
      ) : (
        <Details
          rows={[
            [labels.event, event_title],
            [labels.status, status],
          ]}
        />
      )}
      {situation && <CalendarLink situation={situation} />}
      <OwnPageLink situation={situation} />
      <p className={styles.small}>
        {situation?.changed === false ? words.doneBefore : `${words.emailFollows} ${words.checkSpam}`}
      </p>
      <WaysOn />
    </Verdict>
  );
}

function Refused({ control, refusal: { httpStatus, error } }: Controlled & { refusal: Refusal }): ReactNode {
  const [words, page] = [useWords('confirmation'), useWords('page')];
  if (httpStatus === 404) {
    return (
      <Verdict status="warning" title={words.expiredTitle} mark={<Icon of={TimerOff} size={28} />}>
        <p>{words.expired}</p>
        <p className={styles.small}>{words.expiredOrInvalid}</p>
        <WaysOn />
      </Verdict>
    );
  }
  const unanswered = httpStatus === 0 || httpStatus >= 500;
  const worthRetrying = unanswered || httpStatus === 429;
  return (
    <Verdict status="error" title={words.failedTitle}>
      <p>{unanswered ? words.error : error || words.failed}</p>
      <p className={styles.small}>{words.contactSupport}</p>
      {worthRetrying && <ConfirmForm control={control} label={page.tryAgain} />}
      <WaysOn quiet={worthRetrying} />
    </Verdict>
  );
}

function Confirmation({ token, timeZone, posted }: Props): ReactNode {
  const words = useWords('confirmation');
  const control = useForm({ action: 'confirm', target: token, posted });
  const confirm = useEffectEvent(() => posted || void control.submit());
  useEffect(() => void confirm(), []);

  const { outcome } = control;
  if (!outcome) return <Pending control={control} />;
  const situation = outcome.ok ? outcome.answer.situation : outcome.situation;
  if (situation && situation.reason !== 'confirmed') {
    const mayRegister = situation.reason === 'hold_lapsed' && situation.next === 'register';
    return (
      <SituationVerdict situation={situation} timeZone={timeZone} note={mayRegister ? words.expired : undefined} />
    );
  }
  return outcome.ok ? (
    <Confirmed answer={outcome.answer} timeZone={timeZone} />
  ) : (
    <Refused control={control} refusal={outcome} />
  );
}

export const island: IslandDefinition<Props> = {
  name: 'confirmation',
  words: [...FORM_WORDS, ...LINK_WORDS, 'confirmation'],
  Component: Confirmation,
};
