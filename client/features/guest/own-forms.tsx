// Each form posts to its own anchor, so that without JavaScript the page comes back where it was left.
import type { ReactNode } from 'react';
import { EmailField } from '#client/forms/email-field.tsx';
import { Fields, Form, SendButton } from '#client/forms/form.tsx';
import { answerValues } from '#client/forms/question-fields.tsx';
import { AccordionItem } from '#client/ui/accordion.tsx';
import { useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import { DetailsFields, detailValues, draftOf } from './details-fields.tsx';
import styles from './guest.module.css';
import { useOwnChange, type Own } from './own-change.ts';
import { Done, Refused } from './said.tsx';

export function MendDetails({ own }: { own: Own }): ReactNode {
  const words = useWords('guest').details;
  const { guest, questions, answers } = own.page;
  const control = useOwnChange(own, 'mend', {
    draft: draftOf('details', own.page),
    initial: { ...detailValues(guest), ...answerValues(questions, answers) },
    questions,
    earlier: answers,
  });
  return (
    <AccordionItem title={questions.length > 0 ? words.withAnswers : words.title} open={own.posted?.intent === 'mend'}>
      <Form control={control} data-prefilled="" id="details" action="#details" className={styles.stack}>
        <p className={styles.small}>{fill(words.address, { email: guest.business_email })}</p>
        <DetailsFields control={control} questions={questions} earlier={answers} />
        <Refused control={control} />
        {own.done === 'mend' && control.outcome?.ok && <Done draft={control.draft}>{words.saved}</Done>}
        <SendButton control={control}>{words.save}</SendButton>
      </Form>
    </AccordionItem>
  );
}

export function PassSeat({ own }: { own: Own }): ReactNode {
  const words = useWords('guest').pass;
  const { passing_to: colleague } = own.page;
  const offer = useOwnChange(own, 'pass_seat', { draft: draftOf('pass', own.page) });
  const keep = useOwnChange(own, 'keep_seat');
  const isOpen = colleague !== null || [offer, keep].some(({ outcome, isSending }) => outcome ?? isSending);
  return (
    <AccordionItem title={colleague ? words.offeredTitle : words.title} open={isOpen}>
      <div id="pass" className={styles.stack}>
        {own.done === 'pass_seat' && <Done draft={offer.draft}>{words.sent}</Done>}
        {own.done === 'keep_seat' && <Done>{words.kept}</Done>}
        {colleague ? (
          <Form key="keep" control={keep} action="#pass" className={styles.stack}>
            <p>{fill(words.offered, { email: colleague })}</p>
            <Refused control={keep} />
            <SendButton control={keep} variant="secondary">
              {words.takeBack}
            </SendButton>
          </Form>
        ) : (
          <Form key="offer" control={offer} action="#pass" className={styles.stack}>
            <p className={styles.small}>{words.lead}</p>
            <Fields control={offer}>
              <EmailField
                {...offer.field('colleague_email')}
                label={words.email}
                typed={offer.values.colleague_email}
              />
            </Fields>
            <Refused control={offer} />
            <SendButton control={offer}>{words.send}</SendButton>
          </Form>
        )}
      </div>
    </AccordionItem>
  );
}

/** Opening it is the first step, and its button the second. */
export function Leave({ own }: { own: Own }): ReactNode {
  const { reason } = own.page.situation;
  const hasSeat = reason === 'confirmed' || reason === 'seat_held';
  const words = useWords('guest').leave[hasSeat ? 'seat' : reason === 'waiting' ? 'place' : 'request'];
  const control = useOwnChange(own, 'leave');
  return (
    <AccordionItem title={words.title} open={own.posted?.intent === 'leave'}>
      <Form control={control} action="#main" className={styles.stack}>
        <p>{words.prompt}</p>
        <Refused control={control} />
        <SendButton control={control} variant="danger">
          {words.button}
        </SendButton>
      </Form>
    </AccordionItem>
  );
}
