import { MailOpen } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Form, FORM_WORDS, SendButton } from '#client/forms/form.tsx';
import { useForm, type FormControl } from '#client/forms/use-form.ts';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { Accordion, AccordionItem } from '#client/ui/accordion.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Link } from '#client/ui/link.tsx';
import { Notice } from '#client/ui/notice.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { Invitation } from '#shared/contracts/guest-pages.ts';
import type { LinkReason } from '#shared/contracts/reasons.ts';
import type { Outcome, Submission } from '#shared/outcome.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { DetailsFields, detailValues, draftOf } from './details-fields.tsx';
import { EventPanel } from './event-panel.tsx';
import styles from './guest.module.css';
import { Refused } from './said.tsx';
import { NextStep, Standing, statusOf } from './standing.tsx';

type Props = {
  invitation: Invitation;
  token: string;
  timeZone: string;
  brand: string;
  accepted: Submission<'accept'> | undefined;
  turnedDown: Submission<'turn_down'> | undefined;
};

const ACCEPTED: readonly LinkReason[] = ['confirmed', 'waiting', 'in_review'];

function AcceptForm({ invitation, control }: { invitation: Invitation; control: FormControl<'accept'> }): ReactNode {
  const [words, form] = [useWords('invitation'), useWords('form')];
  const { guest, questions, situation, passed_by, needs_approval } = invitation;
  return (
    <Form control={control} data-prefilled="" className={styles.stack}>
      <div>
        <h2>{words.formTitle}</h2>
        <p className={styles.small}>{`${fill(words.onlyFor, { email: guest.business_email })} ${form.requiredNote}`}</p>
      </div>
      <DetailsFields control={control} questions={questions} />
      {needs_approval && <Notice status="info">{words.needsApproval}</Notice>}
      {!passed_by && situation.event.state === 'waitlist' && <Notice status="info">{words.onlyInLine}</Notice>}
      <Refused control={control} />
      <SendButton control={control} size="lg">
        {passed_by ? words.acceptSeat : words.accept}
      </SendButton>
      <p className={styles.small}>
        {words.privacy}{' '}
        <Link href="/privacy" target="_blank" rel="noreferrer">
          {form.privacyNotice}
          <span className="visually-hidden">{` ${form.newTab}`}</span>
        </Link>
        .
      </p>
    </Form>
  );
}

function TurnDown({ control, open }: { control: FormControl<'turn_down'>; open: boolean }): ReactNode {
  const words = useWords('invitation').turnDown;
  return (
    <Accordion>
      <AccordionItem title={words.title} open={open}>
        <Form control={control} className={styles.stack}>
          <p>{words.prompt}</p>
          <Refused control={control} />
          <SendButton control={control} variant="secondary">
            {words.button}
          </SendButton>
        </Form>
      </AccordionItem>
    </Accordion>
  );
}

function InvitationCard({ token, timeZone, brand, accepted, turnedDown, ...props }: Props): ReactNode {
  const language = useLanguage();
  const [words, links] = [useWords('invitation'), useWords('links')];
  const [invitation, setInvitation] = useState(props.invitation);
  const { guest, questions, situation, passed_by, accept_by } = invitation;
  const { reason, next, event, own_page } = situation;
  const onOutcome = (outcome: Outcome<Invitation>): void =>
    setInvitation((last) =>
      outcome.ok ? outcome.answer : { ...last, situation: outcome.situation ?? last.situation },
    );
  const accept = useForm({
    action: 'accept',
    target: token,
    draft: draftOf('invitation', invitation),
    initial: detailValues(guest),
    questions,
    posted: accepted,
    onOutcome,
  });
  const turnDown = useForm({ action: 'turn_down', target: token, posted: turnedDown, onOutcome });

  const isOpen = next === 'accept';
  const isFull = reason === 'event_full';
  // Someone who lost the last seat while typing keeps their text, for when one comes free.
  const showsForm = isOpen || (isFull && accept.sent !== undefined);
  const hasTurnedDown = turnDown.outcome?.ok === true && reason === 'registration_cancelled';
  const hasAccepted = ACCEPTED.includes(reason);
  const names = { brand, colleague: passed_by ?? '', event: event.title };
  const message = hasTurnedDown ? words.turnDown.done : isOpen && (passed_by ? words.fromColleague : words.fromUs);
  return (
    <div className={styles.halves} data-sent-draft={hasAccepted ? accept.draft : undefined}>
      <div className={styles.summary}>
        <Standing
          status={statusOf(situation)}
          title={hasTurnedDown ? words.turnDown.doneTitle : links.titles[reason]}
          icon={isOpen ? MailOpen : undefined}
        >
          <p>{message ? fill(message, names) : situation.message}</p>
          {isOpen && accept_by && (
            <p className={styles.small}>{fill(words.acceptBy, { time: formatDate(accept_by, timeZone, language) })}</p>
          )}
        </Standing>
        <EventPanel situation={situation} timeZone={timeZone} />
        {hasAccepted && own_page ? (
          <div className={styles.stack}>
            <ButtonLink href={own_page} block>
              {words.ownPage}
            </ButtonLink>
            <p className={styles.small}>{words.ownPageLead}</p>
          </div>
        ) : (
          <NextStep situation={hasTurnedDown ? { ...situation, next: 'other_events' } : situation} />
        )}
      </div>
      {showsForm && (
        <div className={styles.work}>
          <AcceptForm invitation={invitation} control={accept} />
          <TurnDown control={turnDown} open={turnedDown !== undefined} />
        </div>
      )}
    </div>
  );
}

export const island: IslandDefinition<Props> = {
  name: 'invitation',
  words: [...FORM_WORDS, 'links', 'page', 'personalLink', 'invitation'],
  Component: InvitationCard,
};
