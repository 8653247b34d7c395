import { useEffect, useState } from 'react';
import { api } from '#client/renderer/api.ts';
import type { Id } from '#shared/core-reader.ts';
import { isEmail } from '#shared/rules/typed-text.ts';

const DEBOUNCE_MS = 500;

type Finding = { email: string; status: 'checking' | 'duplicate' | 'free' };

type EmailCheck = {
  status: Finding['status'] | 'idle';
  /** For when the server says so in answer to the form itself. */
  markDuplicate: () => void;
};

type EmailCheckOptions = {
  eventId: Id;
  /** Already cleaned. */
  email: string;
  /** While the form is being sent: a check would find the visitor's own new registration. */
  paused: boolean;
  startsAsDuplicate: boolean;
};

export function useEmailCheck({ eventId, email, paused, startsAsDuplicate }: EmailCheckOptions): EmailCheck {
  const [finding, setFinding] = useState<Finding | undefined>(
    startsAsDuplicate ? { email, status: 'duplicate' } : undefined,
  );
  const status = finding?.email === email ? finding.status : 'idle';
  const settled = status === 'duplicate' || status === 'free';

  useEffect(() => {
    if (paused || settled || !isEmail(email)) return undefined;
    // An answer that comes after the address has changed must not touch the finding for the new one.
    let wanted = true;
    async function check(): Promise<void> {
      setFinding({ email, status: 'checking' });
      const outcome = await api.checkEmail(eventId, email);
      if (!wanted) return;
      if (!outcome.ok) console.warn('The email check failed:', outcome.code);
      setFinding({ email, status: outcome.ok && outcome.answer.exists ? 'duplicate' : 'free' });
    }
    const timer = setTimeout(() => void check(), DEBOUNCE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      setFinding((last) => (last?.status === 'checking' ? undefined : last));
    };
  }, [eventId, email, paused, settled]);

  return { status, markDuplicate: () => setFinding({ email, status: 'duplicate' }) };
}
