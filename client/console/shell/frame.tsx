import { Link, Outlet, useLocation, useNavigate } from '@tanstack/react-router';
import { ExternalLink, Menu } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LOGO_MARK } from '#shared/logo-mark.ts';
import { Icon } from '#client/ui/icon.tsx';
import { DOOR_PATH } from '#shared/console-marks.ts';
import { SessionContext, useSession } from '../api/session.ts';
import { rememberDestination } from '../api/signing-in.ts';
import { dropFinishedLists } from '../features/door/storage.ts';
import { Button, ButtonLink } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Loaded } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import styles from './frame.module.css';
import { MENU } from './screens.ts';
import { SignOut } from './sign-out.tsx';
import { useWatchedSession } from './watch-session.ts';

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
            reloadDocument={to === DOOR_PATH}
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
        <SignOut />
      </nav>
    </header>
  );
}

/** The screen stays beneath it, with whatever was typed there. */
function SessionEnded({ own, other, check }: { own: string; other: string | undefined; check: () => void }): ReactNode {
  return (
    <Dialog title={other ? 'Someone else has signed in' : 'Your session has ended'}>
      {other && (
        <p>
          This browser is now signed in as <strong>{other}</strong>.
        </p>
      )}
      <p>
        Nothing on this screen is lost. Sign in as <strong>{own}</strong> in a new tab, then come back here.
      </p>
      <div className="row">
        <ButtonLink variant="main" href="/sign-in" target="_blank">
          Sign in again
        </ButtonLink>
        {other ? (
          <ButtonLink href="/">Leave this screen</ButtonLink>
        ) : (
          <Button onClick={check}>I have signed in</Button>
        )}
      </div>
    </Dialog>
  );
}

function ToSignIn(): ReactNode {
  const navigate = useNavigate();
  useEffect(() => {
    rememberDestination(location.pathname + location.search);
    void navigate({ to: '/sign-in', replace: true });
  }, [navigate]);
  return null;
}

function ToDoor(): ReactNode {
  useEffect(() => location.replace(DOOR_PATH), []);
  return null;
}

export function Frame(): ReactNode {
  const { read, own, hasEnded, other } = useWatchedSession();
  const pathname = useLocation({ select: (location) => location.pathname });
  const main = useRef<HTMLElement>(null);
  const shownAt = useRef(pathname);
  useEffect(() => {
    // The link that led here has gone with its screen.
    if (shownAt.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shownAt.current = pathname;
  }, [pathname]);

  // The door screen may never be opened again after its event.
  useEffect(() => void dropFinishedLists().catch(() => undefined), []);

  const isAway = hasEnded || other !== undefined;
  if (!own)
    return hasEnded ? (
      <ToSignIn />
    ) : (
      <main className={styles.main}>
        <Loaded read={read}>{() => null}</Loaded>
      </main>
    );
  if (own.staff.role === 'door' && pathname === '/') return <ToDoor />;
  return (
    <SessionContext value={own}>
      <div data-covered={isAway || undefined} className={styles.frame}>
        <Sidebar pathname={pathname} />
        <main ref={main} id="main" tabIndex={-1} className={styles.main}>
          <Outlet />
          <Toasts />
        </main>
      </div>
      {isAway && <SessionEnded own={own.staff.email} other={other} check={() => void read.refetch()} />}
    </SessionContext>
  );
}
