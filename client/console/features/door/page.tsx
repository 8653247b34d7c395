import { Languages, LogOut, Menu, Volume2, VolumeX } from 'lucide';
import { useState, type ReactNode } from 'react';
import { rememberDestination } from '#client/console/api/signing-in.ts';
import type { StaffMember } from '#shared/contracts/staff.ts';
import { recall, remember } from './device.ts';
import styles from './door.module.css';
import { chooseLanguage, useLanguage, useWords } from './language.ts';
import { sendEverything, signOut } from './leave.ts';
import { Key, Note, Sheet } from './parts.tsx';
import { LANGUAGE_NAMES } from './words.ts';

export function SignInLink(): ReactNode {
  return (
    <a href="/sign-in" data-main className={styles.key} onClick={() => rememberDestination(location.pathname)}>
      {useWords().signIn}
    </a>
  );
}

function SignOut(): ReactNode {
  const words = useWords();
  const [{ busy, unsent = 0, failed }, setState] = useState<{ busy?: boolean; unsent?: number; failed?: boolean }>({});
  async function leave(): Promise<void> {
    setState({ busy: true, unsent });
    const left = await sendEverything();
    if (left > unsent) setState({ unsent: left });
    else await signOut('/door').catch(() => setState({ unsent: left, failed: true }));
  }
  return (
    <>
      {unsent > 0 && <Note tone="warning">{`${words.waiting(unsent)}. ${words.unsentAtSignOut}`}</Note>}
      {failed && <Note tone="error">{words.stillSignedIn}</Note>}
      <Key icon={LogOut} busy={busy} onClick={() => void leave()}>
        {unsent > 0 ? words.signOutAnyway : words.signOut}
      </Key>
    </>
  );
}

function Settings({ staff, onClose }: { staff: StaffMember | undefined; onClose: () => void }): ReactNode {
  const words = useWords();
  const other = useLanguage() === 'en' ? 'id' : 'en';
  const [hasSound, setSound] = useState(!recall('muted'));
  function flipSound(): void {
    remember('muted', hasSound ? 'yes' : '');
    setSound(!hasSound);
  }
  return (
    <Sheet title={words.menu} onClose={onClose}>
      <Key icon={Languages} lang={other} onClick={() => chooseLanguage(other)}>
        {LANGUAGE_NAMES[other]}
      </Key>
      <Key icon={hasSound ? Volume2 : VolumeX} aria-pressed={hasSound} onClick={flipSound}>
        {words.sound}
      </Key>
      <a href="/door?all" className={styles.key}>
        {words.otherEvents}
      </a>
      {staff && staff.role !== 'door' && (
        <a href="/" className={styles.key}>
          {words.console}
        </a>
      )}
      {staff && <p className="muted">{words.signedInAs(staff.email)}</p>}
      <SignOut />
    </Sheet>
  );
}

type PageProps = { title: string; staff?: StaffMember | undefined; status?: ReactNode; children: ReactNode };

export function Page({ title, staff, status, children }: PageProps): ReactNode {
  const words = useWords();
  const [hasMenu, setMenu] = useState(false);
  return (
    <div className={styles.page}>
      <title>{title === words.door ? title : `${title} | ${words.door}`}</title>
      <header data-tone="ink" className={styles.head}>
        <div className={styles.spread}>
          <h1>{title}</h1>
          <Key icon={Menu} aria-label={words.menu} onClick={() => setMenu(true)} />
        </div>
        {status}
      </header>
      <main className={styles.main}>{children}</main>
      {hasMenu && <Settings staff={staff} onClose={() => setMenu(false)} />}
    </div>
  );
}
