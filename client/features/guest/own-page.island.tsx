import { useState, type ReactNode } from 'react';
import { FORM_WORDS } from '#client/forms/form.tsx';
import type { IslandDefinition } from '#client/islands/definition.ts';
import { Accordion } from '#client/ui/accordion.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { classNames } from '#client/ui/class-names.ts';
import { useLanguage, useWords } from '#client/ui/words.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import { Consents } from './consents.tsx';
import { EventPanel } from './event-panel.tsx';
import styles from './guest.module.css';
import type { Own } from './own-change.ts';
import { Leave, MendDetails, PassSeat } from './own-forms.tsx';
import { Papers } from './papers.tsx';
import { NextStep, Standing, statusOf } from './standing.tsx';

type Props = Pick<Own, 'page' | 'token' | 'timeZone' | 'posted'>;

function Materials({ of }: { of: GuestPage['materials'] }): ReactNode {
  const words = useWords('guest').materials;
  return (
    <section className={classNames(styles.stack, styles.materials)}>
      <div>
        <h2>{words.title}</h2>
        <p className={styles.small}>{words.lead}</p>
      </div>
      <ul className={styles.list}>
        {of.map(({ label, url }) => (
          <li key={label + url}>
            <ButtonLink href={url} rel="noreferrer" block arrow>
              {label}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Manage({ own }: { own: Own }): ReactNode {
  const words = useWords('guest');
  const { guest, situation, consents, can_edit, can_pass_on } = own.page;
  const mends = can_edit || own.refused === 'mend';
  const passes = can_pass_on || own.refused === 'pass_seat';
  const leaves = situation.can_cancel || own.refused === 'leave';
  const hasForms = mends || passes || leaves;
  if (!hasForms && consents.length === 0) return null;
  return (
    <div className={styles.work}>
      {hasForms && (
        <section className={styles.stack}>
          <h2>{words.manage}</h2>
          <div className={styles.person}>
            <strong>{guest.fullname}</strong>
            <p className={styles.small}>{[guest.job_title, guest.company_organization].filter(Boolean).join(', ')}</p>
            <p className={styles.small}>{guest.business_email}</p>
          </div>
          <Accordion>
            {mends && <MendDetails own={own} />}
            {passes && <PassSeat own={own} />}
            {leaves && <Leave own={own} />}
          </Accordion>
        </section>
      )}
      {consents.length > 0 && <Consents own={own} />}
      <p className={styles.small}>{words.keepPrivate}</p>
    </div>
  );
}

function OwnPage(props: Props): ReactNode {
  const language = useLanguage();
  const [words, links] = [useWords('guest'), useWords('links')];
  const { posted, timeZone } = props;
  const [state, setState] = useState({
    page: props.page,
    done: posted?.outcome.ok ? posted.intent : undefined,
    refused: posted?.outcome.ok ? undefined : posted?.intent,
  });
  const onOutcome: Own['onOutcome'] = (change, outcome) =>
    setState(({ page }) =>
      outcome.ok
        ? { page: outcome.answer, done: change, refused: undefined }
        : { page: { ...page, situation: outcome.situation ?? page.situation }, done: undefined, refused: change },
    );
  const { situation, materials } = state.page;
  const { reason, message, hold_ends_at } = situation;
  return (
    <div className={styles.halves}>
      <div className={styles.summary}>
        <Standing status={statusOf(situation)} title={links.titles[reason]}>
          <p>{message}</p>
          {hold_ends_at && <p>{fill(words.heldUntil, { time: formatDate(hold_ends_at, timeZone, language) })}</p>}
        </Standing>
        <Papers {...state.page} />
        {materials.length > 0 && <Materials of={materials} />}
        <EventPanel situation={situation} timeZone={timeZone} />
        <NextStep situation={situation} />
      </div>
      <Manage own={{ ...props, ...state, onOutcome }} />
    </div>
  );
}

export const island: IslandDefinition<Props> = {
  name: 'own-page',
  words: [...FORM_WORDS, 'links', 'page', 'personalLink', 'guest', 'papers'],
  Component: OwnPage,
};
