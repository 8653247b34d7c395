import { LogOut } from 'lucide';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '#client/ui/icon.tsx';
import { sendEverything, signOut } from '../features/door/leave.ts';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toast.tsx';
import { counted } from '../ui/words.tsx';

/** The door's guest lists leave this browser with the session. */
export function SignOut(): ReactNode {
  const [unsent, setUnsent] = useState(0);
  function leave(): void {
    setUnsent(0);
    signOut('/sign-in').catch(() => toast('You are still signed in: the site did not answer.'));
  }
  return (
    <>
      <button
        type="button"
        onClick={() => void sendEverything().then((left) => (left > 0 ? setUnsent(left) : leave()))}
      >
        <Icon of={LogOut} size={18} />
        Sign out
      </button>
      {/* Outside the menu, whose styles would reach its buttons. */}
      {unsent > 0 &&
        createPortal(
          <Dialog
            title={`${counted(unsent, 'scan')} from the door could not be sent`}
            onClose={() => setUnsent(0)}
            submit={{ label: 'Sign out, and keep them', onSubmit: leave }}
          >
            <p>They stay in this browser, and are sent when someone signs in and opens their door.</p>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
