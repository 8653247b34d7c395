// Whatever gives a seat is core's to decide, and so needs a signal.
import { useState, type ReactNode } from 'react';
import { ApiError } from '#client/console/api/call.ts';
import { Input } from '#client/console/ui/field.tsx';
import type { CheckIn } from './check-in.ts';
import { newId } from './device.ts';
import { isNoSignal, reasonOf } from './exchange.ts';
import type { KeptList } from './kept.ts';
import { useLanguage, useWords } from './language.ts';
import { Key, Note, Sheet } from './parts.tsx';
import type { Words } from './words.ts';

export type Seating = { checkIn: CheckIn; list: KeptList; hasSignal: boolean };
type Offer = { note: ReactNode; label: string; busy: boolean; isFull: boolean; faults: Record<string, string> };

function refusalIn(words: Words, error: unknown): string | undefined {
  if (!error) return undefined;
  if (isNoSignal(error)) return words.needsSignal;
  if (error instanceof ApiError && Object.keys(words.fields).some((name) => name in error.fields)) return undefined;
  if (reasonOf(error) === 'in_review') return `${words.needsApproval} ${words.askOrganiser}`;
  return reasonOf(error) === 'no_session' ? words.access.signed_out : `${words.refused} ${words.askOrganiser}`;
}

/** With no free seat core is asked all the same, since the guest may hold one. Only then is a higher capacity offered. */
function useSeating(
  { checkIn, list, hasSignal }: Seating,
  step: 'admit' | 'walk-ins',
): Offer & { seat: (who: string, body: object, onSeated?: () => void) => void } {
  const words = useWords();
  const [{ busy = false, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  // A second try after a lost answer is the same scan.
  const [ids] = useState(() => new Map<string, string>());
  const isFull = reasonOf(error) === 'over_capacity';
  const raises = isFull && list.staff.role !== 'door';
  function seat(who: string, body: object, onSeated?: () => void): void {
    const id = ids.get(who) ?? newId();
    ids.set(who, id);
    setState({ busy: true });
    checkIn
      .seat(step, { ...body, id, raise_capacity: raises })
      .then(onSeated, (refusal: unknown) => setState({ error: refusal }));
  }
  const whenFull = raises ? words.full : `${words.full} ${words.askOrganiser}`;
  const text = (isFull ? whenFull : refusalIn(words, error)) ?? (hasSignal ? undefined : words.needsSignal);
  const note = text && <Note tone="warning">{text}</Note>;
  const faults = error instanceof ApiError ? error.fields : {};
  return { seat, note, busy, isFull: isFull && !raises, faults, label: raises ? words.raise : words.admit };
}

export function Admit({ guestId, ...seating }: Seating & { guestId: string }): ReactNode {
  const words = useWords();
  const { seat, note, label, busy, isFull, faults } = useSeating(seating, 'admit');
  if (faults.full_name) return <Note tone="warning">{words.noName}</Note>;
  return (
    <>
      {note}
      {seating.hasSignal && !isFull && (
        <Key busy={busy} onClick={() => seat(guestId, { guest_id: guestId })}>
          {label}
        </Key>
      )}
    </>
  );
}

export function WalkIn({ onClose, ...seating }: Seating & { onClose: () => void }): ReactNode {
  const words = useWords();
  const language = useLanguage();
  const { seat, note, label, busy, faults } = useSeating(seating, 'walk-ins');
  const field = (name: keyof Words['fields'], type = 'text'): ReactNode => (
    <Input
      {...{ name, type }}
      label={words.fields[name]}
      autoComplete="off"
      error={faults[name] && words.faults[name]}
    />
  );
  return (
    <Sheet title={words.walkIn} onClose={onClose}>
      <form
        noValidate
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const guest = Object.fromEntries(new FormData(event.currentTarget));
          if (!busy) seat(JSON.stringify(guest.email), { ...guest, language }, onClose);
        }}
      >
        {field('full_name')}
        {field('email', 'email')}
        {field('company')}
        {note}
        <Key type="submit" main busy={busy}>
          {label}
        </Key>
      </form>
    </Sheet>
  );
}
