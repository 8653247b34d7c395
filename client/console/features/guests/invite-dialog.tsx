import { useMutation } from '@tanstack/react-query';
import { useMemo, useState, type ReactNode } from 'react';
import type { Invitations } from '#shared/contracts/admission.ts';
import { fromWallClock } from '#shared/rules/dates.ts';
import { ADMISSIONS_AT_ONCE } from '#shared/rules/guest-limits.ts';
import { call, type ApiError } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { Input, Select, TextArea } from '#client/console/ui/field.tsx';
import { Line, Lines } from '#client/console/ui/record-layout.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Badge, Notice, type Tone } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { counted, Time } from '#client/console/ui/words.tsx';
import styles from './guests.module.css';
import { readPasted, type Pasted } from './pasted-people.ts';
import { people } from './words.tsx';

const MOST_QUOTED = 10;
const FATES: Record<Invitations['people'][number]['fate'], [words: string, tone: Tone]> = {
  invite: ['Will be invited', 'success'],
  already_invited: ['Already invited', 'neutral'],
  already_registered: ['Already registered', 'neutral'],
  repeat: ['Repeated', 'neutral'],
};

const invitedIn = (answer: Invitations): number => answer.people.filter(({ fate }) => fate === 'invite').length;

function Unread({ of }: { of: string[] }): ReactNode {
  if (of.length === 0) return null;
  const quoted = of.slice(0, MOST_QUOTED).map((text) => `“${text.slice(0, 80)}”`);
  const more = of.length > MOST_QUOTED ? `, and ${of.length - MOST_QUOTED} more` : '';
  return (
    <Notice tone="warning">
      <span className={styles.typed}>{`Left out, as no email address: ${quoted.join(', ')}${more}`}</span>
    </Notice>
  );
}

function DryRun({ plan, pasted }: { plan: Invitations; pasted: Pasted }): ReactNode {
  const rows = plan.people.map((person, place) => ({ ...pasted.people[place], ...person, place }));
  return (
    <div className={`stack ${styles.typed}`}>
      <Unread of={pasted.unread} />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <section aria-label="Who is invited" tabIndex={0} className={styles.scrolls}>
        <Lines>
          {rows.map(({ place, email, full_name, company, fate }) => (
            <Line
              key={place}
              title={email}
              about={[full_name, company].filter(Boolean).join(', ')}
              aside={<Badge tone={FATES[fate][1]}>{FATES[fate][0]}</Badge>}
            />
          ))}
        </Lines>
      </section>
      <p>
        They can accept until <Time of={plan.accept_by} />. No seat is held for them before that.
      </p>
      <Panel title={`The mail: ${plan.letter.subject}`}>
        {plan.letter.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </Panel>
    </div>
  );
}

export function InviteDialog({ slug, onClose }: { slug: string; onClose: () => void }): ReactNode {
  const zone = useSession().site.time_zone;
  const [text, setText] = useState('');
  const [lastDay, setLastDay] = useState('');
  const [language, setLanguage] = useState('');
  const [wasSent, setSent] = useState(false);
  const pasted = useMemo(() => readPasted(text), [text]);
  const isDay = /^2\d{3}-/.test(lastDay);

  function ask(dry_run: boolean): Promise<Invitations> {
    const accept_by = isDay ? fromWallClock(`${lastDay}T23:59:00`, zone).toISOString() : undefined;
    return call('POST', `/events/${slug}/invitations`, {
      body: { people: pasted.people, accept_by, language: language || undefined, dry_run },
    });
  }
  const check = useMutation<Invitations, ApiError>({ mutationFn: () => ask(true) });
  const invite = useChange(() => ask(false));

  function onSuccess(done: Invitations): void {
    onClose();
    toast(`Invited ${people(invitedIn(done))}.`);
  }
  function onEditAgain(): void {
    check.reset();
    invite.reset();
  }

  if (check.data) {
    const count = invitedIn(check.data);
    return (
      <Dialog
        key="check"
        title="Check the invitations"
        wide
        onClose={onEditAgain}
        error={invite.error?.message}
        submit={{
          label: `Invite and mail ${people(count)}`,
          disabled: count === 0,
          busy: invite.isPending,
          onSubmit: () => invite.mutate(undefined, { onSuccess }),
        }}
      >
        <DryRun plan={check.data} pasted={pasted} />
      </Dialog>
    );
  }

  const count = pasted.people.length;
  const faults = {
    people:
      count > ADMISSIONS_AT_ONCE
        ? `Invite at most ${ADMISSIONS_AT_ONCE} people at a time. This list has ${count.toLocaleString('en')}.`
        : wasSent && count === 0
          ? 'Enter at least one email address.'
          : undefined,
    day: wasSent && lastDay && !isDay ? 'Give the year in four digits.' : check.error?.fields.accept_by,
  };
  function onSubmit(): void {
    setSent(true);
    if (count > 0 && count <= ADMISSIONS_AT_ONCE && (isDay || !lastDay)) check.mutate();
  }
  return (
    <Dialog
      key="paste"
      title="Invite people"
      onClose={onClose}
      error={faults.day ? undefined : check.error?.message}
      submit={{
        label: count > 0 ? `Check ${counted(count, 'address', 'addresses')}` : 'Check the addresses',
        busy: check.isPending,
        onSubmit,
      }}
    >
      <p>
        Each gets a personal link, which needs no approval and works before registration opens. Nothing is sent yet.
      </p>
      <TextArea
        label="Addresses"
        hint="Type them, or paste them from a mail or a spreadsheet. Names may come along."
        rows={8}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        error={faults.people}
        onChange={({ target }) => setText(target.value)}
      />
      <Input
        type="date"
        label="Last day to accept (optional)"
        hint="Left empty, it is in 14 days, or at the event if that is sooner."
        value={lastDay}
        error={faults.day}
        onChange={({ target }) => setLastDay(target.value)}
      />
      <Select label="Language of the mail" value={language} onChange={({ target }) => setLanguage(target.value)}>
        <option value="">The event’s own</option>
        <option value="en">English</option>
        <option value="id">Indonesian</option>
      </Select>
      {wasSent && count === 0 && <Unread of={pasted.unread} />}
    </Dialog>
  );
}
