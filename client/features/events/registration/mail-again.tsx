import type { ReactNode } from 'react';
import { EmailField } from '#client/forms/email-field.tsx';
import { Fields, Form, SendButton } from '#client/forms/form.tsx';
import { useForm } from '#client/forms/use-form.ts';
import { FullRow } from '#client/ui/field.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useWords } from '#client/ui/words.ts';
import type { Submission } from '#shared/outcome.ts';
import { eventPath, isPrivate, MAIL_AGAIN_ANCHOR, secretSlug } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './registration.module.css';
import { resendMessage } from './sign-up-result.ts';

/** For someone whose mail is lost, at an event whose form may be gone. */
export function MailAgain({
  event,
  posted,
}: {
  event: EventSummary;
  posted: Submission<'resend'> | undefined;
}): ReactNode {
  const words = useWords('resend');
  const control = useForm({
    action: 'resend',
    target: event.id,
    slug: secretSlug(event),
    draft: `resend-${event.id}`,
    posted,
  });
  const { outcome, field, values } = control;
  const isAnswer = outcome && (outcome.ok || outcome.code !== 'invalid');
  return (
    // The visitor may have opened it before the island woke.
    <details open={posted && true} className={styles.mailAgain} suppressHydrationWarning>
      <summary>{words.question}</summary>
      <Form
        control={control}
        id={MAIL_AGAIN_ANCHOR}
        action={`${eventPath(event.slug)}#${MAIL_AGAIN_ANCHOR}`}
        aria-label={words.question}
        className={styles.form}
      >
        <Fields control={control}>
          <FullRow>
            <EmailField {...field('business_email')} label={words.address} typed={values.business_email} />
          </FullRow>
        </Fields>
        <SendButton control={control} variant="secondary">
          {words.submit}
        </SendButton>
        {isAnswer && (
          <Notice status={outcome.ok ? 'success' : 'warning'}>{resendMessage(outcome, words, isPrivate(event))}</Notice>
        )}
      </Form>
    </details>
  );
}
