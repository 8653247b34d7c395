import { Eye } from 'lucide';
import { Fragment, useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { ApiError } from '#client/console/api/call.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { ConflictDialog } from './conflict-dialog.tsx';
import type { Address } from './content.ts';
import { ArticleFields, Cover, EventFields, Words } from './fields.tsx';
import { valueAt, type Form } from './form.ts';
import { EventOptions } from './options/event-options.tsx';
import { PageActions, type Live } from './page-actions.tsx';
import styles from './pages.module.css';
import { PublishDialog } from './publish-dialog.tsx';
import { PreviewNotice, SavingNotices, SavingStatus, type Opened } from './saving-state.tsx';
import { errorsOf, inStaffWords } from './staff-words.ts';
import { TextField } from './text/text-field.tsx';
import { LanguagePanel, OlderNotice } from './translation/language-panel.tsx';
import { useTrial } from './use-trial.ts';

type Props = Opened & {
  address: Address;
  live: Live | undefined;
  frame: (actions: ReactNode, children: ReactNode) => ReactNode;
  reopen: () => void;
};

function unfold(control: HTMLElement): void {
  control.closest('details')?.setAttribute('open', '');
}

export function PageEditor({ address, live, editing, autosave, frame, reopen }: Props): ReactNode {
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
      <SavingStatus saving={saving} />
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
      <SavingNotices {...{ editing, autosave, saving }} />
      {live?.translation?.outdated && <OlderNotice language={live.translation.language} address={address} />}
      {trial.error && Object.keys(refused).length === 0 && (
        <Notice tone="error">{inStaffWords(trial.error.message)}</Notice>
      )}
      {isIdle && trial.context === content && (
        <Notice>The page on the site already says all this, so there is nothing to publish.</Notice>
      )}
      {previewUrl && <PreviewNotice url={previewUrl} />}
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
          <LanguagePanel form={form} address={address} live={live} />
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
