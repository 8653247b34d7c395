import { Eye } from 'lucide';
import { Fragment, useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { ApiError } from '#client/console/api/call.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { Time } from '#client/console/ui/words.tsx';
import type { Editing } from '#shared/contracts/editing.ts';
import type { Autosave, Saving } from './autosave.ts';
import { ConflictDialog } from './conflict-dialog.tsx';
import type { Address } from './content.ts';
import { ArticleFields, Cover, EventFields, Words } from './fields.tsx';
import { valueAt, type Form } from './form.ts';
import { EventOptions } from './options/event-options.tsx';
import { PageActions, type Live } from './page-actions.tsx';
import styles from './pages.module.css';
import { PublishDialog } from './publish-dialog.tsx';
import { errorsOf, inStaffWords } from './staff-words.ts';
import { TextField } from './text/text-field.tsx';
import { useTrial } from './use-trial.ts';

export type Opened = { editing: Editing; autosave: Autosave };
type Props = Opened & {
  address: Address;
  live: Live | undefined;
  staffEmail: string;
  frame: (actions: ReactNode, children: ReactNode) => ReactNode;
  reopen: () => void;
};

function statusOf({ status, hasDraft }: Saving): string {
  if (status === 'saved') return hasDraft ? 'Draft saved' : 'No changes';
  return status === 'saving' ? 'Saving…' : 'Not saved';
}

function unfold(control: HTMLElement): void {
  control.closest('details')?.setAttribute('open', '');
}

export function PageEditor({ address, live, editing, autosave, staffEmail, frame, reopen }: Props): ReactNode {
  const saving = useSyncExternalStore(autosave.subscribe, autosave.state);
  const { content, status, hasDraft, edition } = saving;
  const trial = useTrial(address, autosave);
  const layout = useRef<HTMLDivElement>(null);
  useEffect(() => autosave.start(), [autosave]);
  useEffect(() => {
    const faulty = trial.error ? [...(layout.current?.querySelectorAll<HTMLElement>('[aria-invalid]') ?? [])] : [];
    for (const control of faulty) unfold(control);
    faulty[0]?.focus();
  }, [trial.error]);

  // An error goes once its field is changed.
  const refused = trial.error instanceof ApiError ? errorsOf(trial.error, trial.context?.fields ?? {}) : {};
  const errors = Object.fromEntries(
    Object.entries(refused).filter(
      ([path]) => valueAt(content.fields, path) === valueAt(trial.context?.fields ?? {}, path),
    ),
  );
  const form: Form = {
    fields: content.fields,
    errors,
    onChange: (change) =>
      autosave.edit((now) => ({
        ...now,
        fields: { ...now.fields, ...(typeof change === 'function' ? change(now.fields) : change) },
      })),
  };
  const isDown = live?.state === 'unpublished';
  const { review, previewUrl } = trial.data ?? {};
  const isIdle = review && review.outcome.version === review.content.version;
  const { draft } = editing;

  function attempt(purpose: 'publish' | 'preview'): void {
    // A half-typed date or number reads as empty, which would mean at once, or without a limit.
    const inputs = [
      ...(layout.current?.querySelectorAll<HTMLInputElement>('[type=datetime-local], [type=number]') ?? []),
    ];
    const unfinished = inputs.find(
      ({ validity, type }) => validity.badInput || (type !== 'number' && validity.rangeUnderflow),
    );
    if (!unfinished) return trial.mutate(purpose);
    unfold(unfinished);
    unfinished.reportValidity();
  }

  const actions = (
    <>
      <output className="muted">{statusOf(saving)}</output>
      <Button icon={Eye} busy={trial.isPending} onClick={() => attempt('preview')}>
        Preview
      </Button>
      <Button
        variant="main"
        busy={trial.isPending}
        disabled={!hasDraft && status === 'saved' && !isDown}
        onClick={() => attempt('publish')}
      >
        {isDown ? 'Bring it back…' : 'Publish…'}
      </Button>
    </>
  );
  return frame(
    actions,
    <>
      {status === 'failing' && (
        <Notice tone="warning">
          {`${saving.refusal ? `The draft cannot be saved: ${saving.refusal}.` : 'The site cannot be reached, so saving will be tried again.'} ${saving.isSafe ? 'What you write is kept in this browser meanwhile.' : 'Keep this tab open.'}`}
        </Notice>
      )}
      {autosave.wasRecovered && (
        <Notice>What you had written and not yet saved has been brought back from this browser.</Notice>
      )}
      {draft && draft.author !== staffEmail && (
        <Notice>
          {`You are going on with a draft that ${draft.author ?? 'someone'} saved on `}
          <Time of={draft.saved_at} />.
        </Notice>
      )}
      {trial.error && Object.keys(refused).length === 0 && (
        <Notice tone="error">{inStaffWords(trial.error.message)}</Notice>
      )}
      {isIdle && trial.context === content && (
        <Notice>The page on the site already says all this, so there is nothing to publish.</Notice>
      )}
      {previewUrl && (
        <Notice
          action={
            <ButtonLink href={previewUrl} target="_blank" rel="noreferrer">
              Open the preview
            </ButtonLink>
          }
        >
          Anyone with the preview’s address can see it for a day.
        </Notice>
      )}
      <div ref={layout} className={styles.layout}>
        <div className="stack">
          <div className={styles.title}>
            <Words form={form} name="title" />
          </div>
          <TextField
            key={edition}
            source={content.source}
            error={errors.source}
            onChange={(change) => autosave.edit((now) => ({ ...now, source: { ...now.source, ...change } }))}
          />
        </div>
        <div className="stack">
          <Fragment key={edition}>
            {address.kind === 'events' ? <EventFields form={form} /> : <ArticleFields form={form} />}
          </Fragment>
          <Cover form={form} />
          <PageActions
            address={address}
            live={live}
            hasPage={editing.page !== null}
            autosave={autosave}
            reopen={reopen}
          />
        </div>
        {address.kind === 'events' && <EventOptions key={edition} {...{ form, address, editing, autosave }} />}
      </div>
      {review && !isIdle && (
        <PublishDialog address={address} review={review} autosave={autosave} onDone={reopen} onClose={trial.reset} />
      )}
      {status === 'conflict' && <ConflictDialog address={address} autosave={autosave} />}
    </>,
  );
}
