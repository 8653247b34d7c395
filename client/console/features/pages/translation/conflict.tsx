import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useSession } from '#client/console/api/session.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { TextArea } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import type { Content, Editing } from '#shared/contracts/editing.ts';
import { pathOf } from '../content.ts';
import { keepAside, readAside } from '../kept-copy.ts';
import styles from '../pages.module.css';
import type { Translating } from './publish.tsx';
import { asPlainText, OF_TRANSLATION } from './words.ts';

function Choice({ translating, onLost }: { translating: Translating; onLost: (content: Content) => void }): ReactNode {
  const { address, original, autosave } = translating;
  const path = `${pathOf(address)}/editing${OF_TRANSLATION}`;
  const read = useQuery({ queryKey: ['conflict', path], queryFn: () => call<Editing>('GET', path), gcTime: 0 });
  const { content: mine } = autosave.state();
  const shown = (content: Content): string => asPlainText(original.fields, content);

  function side(whose: string, label: string, chosen: Content, other: Content): ReactNode {
    function choose(): void {
      if (shown(chosen) !== shown(other)) onLost(other);
      autosave.settle(read.data?.draft?.id ?? null, chosen);
    }
    return (
      <div className="stack">
        <TextArea label={label} readOnly rows={10} value={shown(chosen)} />
        <Button onClick={choose}>{`Go on with ${whose}`}</Button>
      </div>
    );
  }

  return (
    <Dialog wide title="Someone else is translating this too">
      <Loaded read={read}>
        {({ draft, page }) => (
          <>
            <p>{`${draft?.author ?? 'Someone'} saved while you were writing. Choose which to go on with. The other stays on this screen, to copy from.`}</p>
            <div className={styles.pair}>
              {side('mine', 'Your words', mine, draft ?? mine)}
              {side('theirs', 'Their words', draft ?? page ?? mine, mine)}
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

/** A page has one translation and one draft of it, so the words that are not chosen stay in this browser. */
export function Conflict({ translating, isOpen }: { translating: Translating; isOpen: boolean }): ReactNode {
  const shelf = useSession().staff.id + pathOf(translating.address);
  const [aside, setAside] = useState(() => readAside(shelf));
  function hold(contents: Content[]): void {
    keepAside(shelf, contents);
    setAside(contents);
  }
  const text = aside.map((content) => asPlainText(translating.original.fields, content)).join('\n\n----\n\n');
  return (
    <>
      {aside.length > 0 && (
        <Panel
          title="Set aside"
          actions={
            <Button variant="quiet" onClick={() => hold([])}>
              Discard these words
            </Button>
          }
        >
          <TextArea label="The words that were not chosen" readOnly rows={6} value={text} />
        </Panel>
      )}
      {isOpen && <Choice translating={translating} onLost={(content) => hold([content, ...aside])} />}
    </>
  );
}
