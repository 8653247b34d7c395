import { FileQuestion } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { ApiError, call } from '#client/console/api/call.ts';
import { useRead } from '#client/console/api/queries.ts';
import { useSession } from '#client/console/api/session.ts';
import { useParam, useView } from '#client/console/ui/address.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { EventScreen } from '#client/console/ui/event-screen.tsx';
import { Screen } from '#client/console/ui/screen.tsx';
import { Empty, Loading, Notice } from '#client/console/ui/states.tsx';
import { State, Time } from '#client/console/ui/words.tsx';
import type { Editing } from '#shared/contracts/editing.ts';
import type { PageKind } from '#shared/contracts/source.ts';
import { createAutosave, savesSettled } from './autosave.ts';
import { pathOf, type Address } from './content.ts';
import type { Live } from './page-actions.tsx';
import { PageEditor } from './page-editor.tsx';
import type { Opened } from './saving-state.tsx';
import { NOUNS } from './staff-words.ts';
import { ARTICLE_STATES } from './states.ts';
import { TranslationEditor } from './translation/translation-editor.tsx';
import { OF_TRANSLATION, UNTRANSLATED } from './translation/words.ts';

async function read(path: string, query: string): Promise<Editing> {
  await savesSettled();
  return call<Editing>('GET', `${path}/editing${query}`).catch((error: unknown) => {
    // A colleague may have discarded a draft of which this browser still has some text.
    if (error instanceof ApiError && error.status === 404) return { page: null, draft: null };
    throw error;
  });
}

type Props = { address: Address; isTranslating: boolean; reopen: () => void };

/** Reads the page once. After that the editor holds it, and nothing that is read again may replace what is typed. */
function OpenPage({ address, isTranslating, reopen }: Props): ReactNode {
  const { staff } = useSession();
  const { kind, slug } = address;
  const path = pathOf(address);
  const [opened, setOpened] = useState<Opened | { error: Error | null }>();
  useEffect(() => {
    let isWanted = true;
    const query = isTranslating ? OF_TRANSLATION : '';
    read(path, query).then(
      (editing) => {
        if (!isWanted) return;
        const page = editing.page ?? (editing.original ? UNTRANSLATED : null);
        const autosave = createAutosave(path, staff.id, { ...editing, page }, query);
        setOpened(autosave ? { editing, autosave } : { error: null });
      },
      (error: Error) => setOpened({ error }),
    );
    return () => void (isWanted = false);
  }, [path, staff.id, isTranslating]);

  const rows = useRead<{ data: Live[] }>(`/${kind}?status=all`).data?.data.filter((row) => row.slug === slug) ?? [];
  const live = rows.find(({ state }) => state !== 'draft');
  const listed = live ?? rows[0];
  function frame(actions: ReactNode, children: ReactNode): ReactNode {
    if (kind === 'events')
      return (
        <EventScreen slug={slug} actions={actions}>
          {children}
        </EventScreen>
      );
    const about = listed && 'publish_date' in listed && (
      <span className="row">
        <State of={ARTICLE_STATES[listed.state]} />
        {live && <Time of={listed.publish_date} />}
      </span>
    );
    return (
      <Screen title={listed?.title ?? 'Article'} back={{ to: '/news', label: 'News' }} about={about} actions={actions}>
        {children}
      </Screen>
    );
  }

  if (!opened) return frame(null, <Loading />);
  const original = 'editing' in opened ? opened.editing.original : undefined;
  if ('editing' in opened && original)
    return <TranslationEditor {...opened} {...{ original, address, frame, reopen }} />;
  if ('editing' in opened && !isTranslating) return <PageEditor {...opened} {...{ address, live, frame, reopen }} />;
  return frame(
    null,
    'editing' in opened || opened.error === null ? (
      <Empty
        icon={FileQuestion}
        title={`There is no ${NOUNS[kind]} at this address`}
        action={<ButtonLink to={`/${kind}`}>Go to the list</ButtonLink>}
      />
    ) : (
      <Notice tone="error" action={<Button onClick={reopen}>Try again</Button>}>
        {opened.error.message}
      </Notice>
    ),
  );
}

function PageScreen({ kind }: { kind: PageKind }): ReactNode {
  const slug = useParam('slug');
  const isTranslating = useView()[0].view === 'translation';
  const [opening, setOpening] = useState(0);
  return (
    slug && (
      <OpenPage
        key={`${slug} ${isTranslating} ${opening}`}
        isTranslating={isTranslating}
        address={{ kind, slug }}
        reopen={() => setOpening((count) => count + 1)}
      />
    )
  );
}

export const EventDetails = (): ReactNode => <PageScreen kind="events" />;
export const ArticleDetails = (): ReactNode => <PageScreen kind="news" />;
