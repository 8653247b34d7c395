import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '#client/console/api/call.ts';
import { useChange } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Dialog } from '#client/console/ui/dialog.tsx';
import { TextArea } from '#client/console/ui/field.tsx';
import { Loaded } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { Content, Editing } from '#shared/contracts/editing.ts';
import { isUnset } from '#shared/rules/event-options.ts';
import { INSTANT_FIELDS } from '#shared/rules/page-fields.ts';
import type { Autosave } from './autosave.ts';
import { outgoing, pathOf, setAside, type Address } from './content.ts';
import { rowsOf } from './form.ts';
import styles from './pages.module.css';
import { labelOf } from './staff-words.ts';

/** One instant may be written in many ways, and a row's parts in any order. */
function valueIn(content: Content, name: string): unknown {
  const value = outgoing(content).fields[name] || null;
  if (isUnset(name, value)) return null;
  if (!Array.isArray(value)) return INSTANT_FIELDS.has(name) ? Date.parse(String(value)) : value;
  const parts = rowsOf(value).flatMap((row) => Object.keys(row).filter((part) => !isUnset(part, row[part])));
  return JSON.stringify(value, parts.toSorted());
}

function differences(mine: Content, theirs: Content): string {
  const names = Object.keys({ ...mine.fields, ...theirs.fields });
  const fields = names.filter((name) => valueIn(mine, name) !== valueIn(theirs, name));
  return [
    ...fields.flatMap((name) => labelOf(name) ?? []),
    ...(mine.source.text === theirs.source.text ? [] : ['Text']),
  ].join(', ');
}

/** Whichever is not chosen becomes a draft of its own, so that no choice loses anything. */
export function ConflictDialog({ address, autosave }: { address: Address; autosave: Autosave }): ReactNode {
  const path = pathOf(address);
  const read = useQuery({
    queryKey: ['conflict', path],
    queryFn: () => call<Editing>('GET', `${path}/editing`),
    gcTime: 0,
  });
  const { content: mine } = autosave.state();
  const choose = useChange(async ({ chosen, other }: { chosen: Content; other: Content | null }) => {
    if (other && differences(chosen, other)) {
      toast(`The other is in the list as “${await setAside(address, other)}”.`);
    }
    autosave.settle(read.data?.draft?.id ?? null, chosen);
  });
  const button = (label: string, chosen: Content, other: Content | null): ReactNode => (
    <Button busy={choose.isPending} onClick={() => choose.mutate({ chosen, other })}>
      {label}
    </Button>
  );
  // Both may have gone since the save was refused.
  if (read.error && 'status' in read.error && read.error.status === 404)
    return <Dialog title="The other draft has been discarded">{button('Go on with mine', mine, null)}</Dialog>;
  return (
    <Dialog wide title="Someone else is editing this too" error={choose.error?.message}>
      <Loaded read={read}>
        {({ draft, page }) => {
          const theirs = draft ?? page ?? mine;
          const differing = differences(mine, theirs);
          return (
            <>
              <p>{`${draft?.author ?? 'Someone'} saved while you were writing. Choose which to go on with. The other is kept in the list as a separate draft.`}</p>
              <p>{differing ? `What differs: ${differing}.` : 'The two are the same.'}</p>
              <div className={styles.pair}>
                <div className="stack">
                  <TextArea label="Your text" readOnly rows={10} value={mine.source.text} />
                  {button('Go on with mine', mine, draft)}
                </div>
                <div className="stack">
                  <TextArea label="Their text" readOnly rows={10} value={theirs.source.text} />
                  {button('Go on with theirs', theirs, mine)}
                </div>
              </div>
            </>
          );
        }}
      </Loaded>
    </Dialog>
  );
}
