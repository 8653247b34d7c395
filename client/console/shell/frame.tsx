import { Link, Outlet, useLocation } from '@tanstack/react-router';
import { ExternalLink, LogOut, Menu } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LOGO_MARK } from '#client/content/logo-mark.ts';
import { Icon } from '#client/ui/icon.tsx';
import type { SessionAnswer } from '#shared/contracts/staff.ts';
import { call, sessionEnds } from '../api/call.ts';
import { queryClient, useRead } from '../api/queries.ts';
import { SessionContext, useSession } from '../api/session.ts';
import { SignIn } from '../features/sign-in/sign-in.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { toast, Toasts } from '../ui/toast.tsx';
import styles from './frame.module.css';
import { MENU } from './screens.ts';

function signOut(): void {
  call('DELETE', '/session').then(
    () => location.assign('/sign-in'),
    () => toast('You are still signed in: the site did not answer.'),
  );
}

function Sidebar({ pathname }: { pathname: string }): ReactNode {
  const { staff, site, may } = useSession();
  const [openAt, setOpenAt] = useState<string>();
  const isOpen = openAt === pathname;
  return (
    <header data-open={isOpen || undefined} className={styles.sidebar}>
      <a href="#main" className={styles.skip}>
        Skip to the content
      </a>
      <div className={styles.brand}>
        <svg aria-hidden viewBox="0 0 32 32" width="26" height="26">
          <path fill="var(--teal-700)" fillRule="evenodd" d={LOGO_MARK} />
        </svg>
        <strong>{site.brand_name}</strong>
        <Button
          variant="quiet"
          icon={Menu}
          aria-expanded={isOpen}
          aria-controls="menu"
          onClick={() => setOpenAt(isOpen ? undefined : pathname)}
        >
          Menu
        </Button>
      </div>
      <nav id="menu" aria-label="Console" className={styles.menu}>
        {MENU.filter(({ roles }) => may(...roles)).map(({ to, label, icon }) => (
          <Link
            key={to}
            to={to}
            activeOptions={{ exact: to === '/', includeSearch: false }}
            onClick={() => setOpenAt(undefined)}
          >
            <Icon of={icon} size={18} />
            {label}
          </Link>
        ))}
        <p>{staff.email}</p>
        <a href={site.public_url} target="_blank" rel="noreferrer">
          <Icon of={ExternalLink} size={18} />
          Open the site
        </a>
        <button type="button" onClick={signOut}>
          <Icon of={LogOut} size={18} />
          Sign out
        </button>
      </nav>
    </header>
  );
}

/** The screen stays beneath it, with whatever was typed there. */
function SessionEnded(): ReactNode {
  return (
    <Dialog title="Your session has ended">
      <p>Nothing on this screen is lost. Sign in again in a new tab, then come back here.</p>
      <div className="row">
        <ButtonLink variant="main" href="/sign-in" target="_blank">
          Sign in again
        </ButtonLink>
        <Button onClick={() => void queryClient.invalidateQueries()}>I have signed in</Button>
      </div>
    </Dialog>
  );
}

export function Frame(): ReactNode {
  const session = useRead<SessionAnswer>('/session');
  const pathname = useLocation({ select: (location) => location.pathname });
  const main = useRef<HTMLElement>(null);
  const shownAt = useRef(pathname);
  const { refetch } = session;
  useEffect(() => {
    const check = (): void => void refetch({ cancelRefetch: false });
    sessionEnds.addEventListener('end', check);
    return () => sessionEnds.removeEventListener('end', check);
  }, [refetch]);
  useEffect(() => {
    // The link that led here has gone with its screen.
    if (shownAt.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shownAt.current = pathname;
  }, [pathname]);

  const hasEnded = session.error?.status === 401;
  if (!session.data)
    return hasEnded ? (
      <SignIn />
    ) : (
      <main className={styles.main}>
        <Loaded read={session}>{() => null}</Loaded>
      </main>
    );
  return (
    <SessionContext value={session.data}>
      <div className={styles.frame}>
        <Sidebar pathname={pathname} />
        <main ref={main} id="main" tabIndex={-1} className={styles.main}>
          <Outlet />
          <Toasts />
        </main>
      </div>
      {hasEnded && <SessionEnded />}
    </SessionContext>
  );
}
