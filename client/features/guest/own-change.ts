import { useForm, type FormControl, type FormOptions } from '#client/forms/use-form.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import type { Outcome, Submission } from '#shared/outcome.ts';

export const OWN_CHANGES = ['mend', 'withdraw', 'pass_seat', 'keep_seat', 'leave'] as const;
export type OwnChange = (typeof OWN_CHANGES)[number];

/** What every part of the guest's page shares. */
export type Own = {
  page: GuestPage;
  token: string;
  timeZone: string;
  posted: Submission<OwnChange> | undefined;
  /** The change that has just been made. */
  done: OwnChange | undefined;
  /** The one that has just been refused. Its form stays, with the reason and the text, though it is now too late. */
  refused: OwnChange | undefined;
  onOutcome: (change: OwnChange, outcome: Outcome<GuestPage>) => void;
};

type Options = Pick<FormOptions<OwnChange>, 'draft' | 'initial' | 'questions' | 'earlier'>;

export function useOwnChange<Name extends OwnChange>(own: Own, action: Name, options: Options = {}): FormControl<Name> {
  return useForm({
    ...options,
    action,
    target: own.token,
    posted: own.posted?.intent === action ? (own.posted as Submission<Name>) : undefined,
    onOutcome: (outcome) => own.onOutcome(action, outcome as Outcome<GuestPage>),
  });
}
