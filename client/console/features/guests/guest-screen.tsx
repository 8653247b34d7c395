import { useNavigate } from '@tanstack/react-router';
import { ArrowRightLeft, AtSign, Check, Contact, Pencil, Send, UserMinus, UserPlus, UserX, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import type { GuestChange, GuestDetails } from '#shared/contracts/guests.ts';
import { call } from '#client/console/api/call.ts';
import { useChange, useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Facts, Panel, Screen } from '#client/console/ui/screen.tsx';
import { Empty, Loaded, Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import { nameOf, Time } from '#client/console/ui/words.tsx';
import { AnswerPanels } from './answers.tsx';
import { GUEST_DIALOGS } from './guest-dialogs.tsx';
import styles from './guests.module.css';
import { Timeline } from './timeline.tsx';
import { GuestState } from './words.tsx';

const READ_EVERY = 5000;

function Actions({ details }: { details: GuestDetails }): ReactNode {
  const { id, status, unaccepted, event_slug: slug } = details.guest;
  const navigate = useNavigate();
  const [open, setOpen] = useState<keyof typeof GUEST_DIALOGS>();
  const resend = useChange(() => call<GuestChange>('POST', `/guests/${id}/resend`));
  const onSuccess = ({ changed }: GuestChange): void =>
    toast(changed ? 'The mail is on its way.' : 'That mail is on its way already, or has only just gone.');
  const hasEnded = status === 'expired' || status === 'cancelled';
  const Open = open && GUEST_DIALOGS[open];

  function onMoved(other: string): void {
    const to: string = `/events/${slug}/guests/${other}`;
    if (other !== id) void navigate({ to });
  }
  return (
    <>
      <div className="row">
        {hasEnded && (
          <Button variant="main" icon={UserPlus} onClick={() => setOpen('AddAgain')}>
            Add again
          </Button>
        )}
        {status === 'in_review' && (
          <>
            <Button variant="main" icon={Check} onClick={() => setOpen('Approve')}>
              Approve
            </Button>
            <Button icon={X} onClick={() => setOpen('Decline')}>
              Decline
            </Button>
          </>
        )}
        {!hasEnded && status !== 'confirmed' && status !== 'in_review' && (
          <Button variant={unaccepted ? 'plain' : 'main'} icon={Check} onClick={() => setOpen('Confirm')}>
            {status === 'pending' ? 'Confirm their seat' : 'Give them a seat'}
          </Button>
        )}
        <Button icon={Pencil} onClick={() => setOpen('Edit')}>
          Edit details
        </Button>
        {!hasEnded && (
          <>
            <Button icon={AtSign} onClick={() => setOpen('Address')}>
              Correct the address
            </Button>
            {(status === 'confirmed' || status === 'pending') && (
              <Button icon={ArrowRightLeft} onClick={() => setOpen('Transfer')}>
                Pass to a colleague
              </Button>
            )}
            <Button icon={Send} busy={resend.isPending} onClick={() => resend.mutate(undefined, { onSuccess })}>
              {unaccepted === 'invitation' ? 'Send the invitation again' : 'Send their mail again'}
            </Button>
            <Button icon={UserMinus} onClick={() => setOpen(unaccepted ? 'Withdraw' : 'Remove')}>
              {unaccepted ? 'Withdraw' : 'Remove'}
            </Button>
          </>
        )}
      </div>
      {resend.error && <Notice tone="error">{resend.error.message}</Notice>}
      {Open && <Open {...details} onMoved={onMoved} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function Details({ details }: { details: GuestDetails }): ReactNode {
  const { guest, hold_ends_at, place_in_line, questions, timeline } = details;
  return (
    <div className={styles.columns}>
      <div className="stack">
        <Panel title="Details">
          <Facts
            of={{
              Email: guest.email,
              Phone: guest.phone,
              Company: guest.company,
              'Job title': guest.job_title,
              [guest.invited_at ? 'Invited' : guest.unaccepted ? 'Offered a seat' : 'Registered']: (
                <Time of={guest.created_at} />
              ),
              'Can accept until': guest.accept_by && <Time of={guest.accept_by} />,
              'Seat held until': hold_ends_at && <Time of={hold_ends_at} />,
              Attended: guest.attended_at && <Time of={guest.attended_at} />,
              'Place in line': place_in_line,
              'Came from': guest.utm_source ?? guest.referrer_host,
              Campaign: guest.utm_campaign,
            }}
          />
        </Panel>
        <AnswerPanels guest={guest} questions={questions} />
      </div>
      <Panel title="Timeline">
        <Timeline entries={timeline} guest={guest} />
      </Panel>
    </div>
  );
}

export function GuestScreen(): ReactNode {
  const [slug, id] = [useParam('slug'), useParam('id')];
  const { may } = useSession();
  const read = useRead<GuestDetails>(`/guests/${encodeURIComponent(id)}`, { every: READ_EVERY });
  const isGone = read.error?.reason === 'guest_not_found';
  const guest = isGone ? undefined : read.data?.guest;
  const about = guest && (
    <span className="row">
      <GuestState guest={guest} />
      <span>{guest.event_title}</span>
    </span>
  );
  const person = guest && may('sales') && (
    <ButtonLink icon={Contact} to={`/people/${guest.id}`}>
      Everything about this person
    </ButtonLink>
  );
  return (
    <div className={styles.typed}>
      <Screen
        title={guest ? nameOf(guest) : 'Guest'}
        back={{ to: `/events/${guest?.event_slug ?? slug}/guests`, label: 'Guests' }}
        about={about}
        actions={person}
      >
        {isGone ? (
          <Empty icon={UserX} title="There is no such guest">
            Their data may have been erased.
          </Empty>
        ) : (
          <Loaded read={read}>
            {(details) => (
              <>
                {may('marketing') && <Actions key={id} details={details} />}
                <Details details={details} />
              </>
            )}
          </Loaded>
        )}
      </Screen>
    </div>
  );
}
