import { createContext, use } from 'react';
import type { SessionAnswer, StaffRole } from '#shared/contracts/staff.ts';

export const SessionContext = createContext<SessionAnswer | undefined>(undefined);

export type Session = SessionAnswer & {
  /** Whether they are an admin or have one of these roles. It decides what is shown; core decides what is done. */
  may: (...roles: StaffRole[]) => boolean;
};

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('This is outside the signed-in frame');
  return { ...session, may: (...roles) => session.staff.role === 'admin' || roles.includes(session.staff.role) };
}
