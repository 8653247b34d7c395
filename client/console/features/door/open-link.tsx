import { useState, type ReactNode } from 'react';
import { ApiError } from '#client/console/api/call.ts';
import { leaveFor } from '#client/console/api/signing-in.ts';
import { isNoSignal, spendLink } from './exchange.ts';
import { useWords } from './language.ts';
import { Page } from './page.tsx';
import { Key, Note } from './parts.tsx';
import { changeKept, readKept } from './storage.ts';

/** Takes a volunteer's token out of the address, and gives it if this phone does not have it yet. */
export async function takeNewLink(slug: string): Promise<string | undefined> {
  // The history entry holds it through a reload.
  const token = location.hash.slice(1) || (history.state as { token?: string } | null)?.token;
  if (!token) return undefined;
  history.replaceState({ token }, '', location.pathname);
  if (token !== (await readKept(slug).catch(() => undefined))?.kept.link) return token;
  history.replaceState(null, '');
  return undefined;
}

/** By a button, so that a mail scanner that opens the link is not given the guest list. */
export function OpenLink({ slug, token }: { slug: string; token: string }): ReactNode {
  const words = useWords();
  const [{ busy, error }, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  async function open(): Promise<void> {
    setState({ busy: true });
    await spendLink(token);
    await changeKept(slug, ({ kept }) => ({ ...kept, link: token }));
    history.replaceState(null, '');
    leaveFor(location.pathname, 'signed in');
  }
  const refusal = isNoSignal(error) ? words.needsSignal : words.link.dead;
  return (
    <Page title={words.link.title}>
      <p>{words.link.about}</p>
      {error !== undefined && <Note tone="error">{error instanceof ApiError ? refusal : words.cannotStore}</Note>}
      <Key main busy={busy} onClick={() => void open().catch((failure: unknown) => setState({ error: failure }))}>
        {words.link.open}
      </Key>
    </Page>
  );
}
