import { useEffect, useState } from 'react';
import { callApi } from '#client/forms/api-client.ts';
import { requestOf, type AnswerTo } from '#shared/actions.ts';
import type { Id } from '#shared/core-reader.ts';
import { isDeliverable } from '#shared/rules/typed-text.ts';

const DEBOUNCE_MS = 500;
/** The hold that makes an address a duplicate may end while its warning shows. */
const RECHECK_MS = 10_000;

type Finding = { email: string; status: 'checking' | 'duplicate' | 'free' };

type EmailCheckOptions = {
  eventId: Id;
  /** Already cleaned. */
  email: string;
  /** At a private event, and while the form is being sent: a check would find the visitor's own new registration. */
  paused: boolean;
  /** An address that the server has just refused as a duplicate. Each refusal is a new object. */
  refused: { email: string } | undefined;
};

export function useEmailCheck({ eventId, email, paused, refused }: EmailCheckOptions): Finding['status'] | 'idle' {
  const [known, setKnown] = useState<{ finding?: Finding; since?: object }>({});
  const finding = refused && known.since !== refused ? ({ ...refused, status: 'duplicate' } as const) : known.finding;
  const status = finding?.email === email ? finding.status : 'idle';
  const [isFree, isDuplicate] = [status === 'free', status === 'duplicate'];

  useEffect(() => {
    if (paused || isFree || !isDeliverable(email)) return undefined;
    // An answer that comes after the address has changed must not touch the finding for the new one.
    let wanted = true;
    const find = (found: Finding['status']): void => setKnown({ finding: { email, status: found }, since: refused });
    async function check(): Promise<void> {
      if (!isDuplicate) find('checking');
      const outcome = await callApi<AnswerTo<'check_email'>>(requestOf('check_email', eventId, { email }));
      if (!wanted) return;
      if (!outcome.ok) console.warn('The email check failed:', outcome.code);
      find(outcome.ok && outcome.answer.exists ? 'duplicate' : 'free');
    }
    const ask = (): void => void check();
    const timer = isDuplicate ? setInterval(ask, RECHECK_MS) : setTimeout(ask, DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setKnown((last) => (last.finding?.status === 'checking' ? { since: last.since } : last));
    };
  }, [eventId, email, paused, refused, isFree, isDuplicate]);

  return status;
}
