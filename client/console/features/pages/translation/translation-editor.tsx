import { useMutation } from '@tanstack/react-query';
import { Eye } from 'lucide';
import { useEffect, useMemo, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { ApiError } from '#client/console/api/call.ts';
import { Button, ButtonLink } from '#client/console/ui/button.tsx';
import { TextArea } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Badge, Notice } from '#client/console/ui/states.tsx';
import { Prose } from '#client/ui/prose.tsx';
import type { Content } from '#shared/contracts/editing.ts';
import { languageOf, otherLanguage } from '#shared/language.ts';
import { LANGUAGE_NAMES } from '#shared/rules/language-names.ts';
import { pathOf, type Address } from '../content.ts';
import type { Errors } from '../form.ts';
import { PreviewNotice, SavingNotices, SavingStatus, type Opened } from '../saving-state.tsx';
import { inStaffWords } from '../staff-words.ts';
import { TextField } from '../text/text-field.tsx';
import { TranslationActions } from './actions.tsx';
import { Conflict } from './conflict.tsx';
import { PublishTranslation, send, tryPublishing, type Review } from './publish.tsx';
import styles from './translation.module.css';
import { filledIn, pairAt, pairsOf, type Original, type Pair } from './words.ts';

type Props = Opened & {
  original: Original;
  address: Address;
  frame: (actions: ReactNode, children: ReactNode) => ReactNode;
  reopen: () => void;
};

/** The console has the site's pictures under addresses of its own, and leaves no page by a link in a text. */
function forReading(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const picture of body.querySelectorAll('img')) {
    picture.removeAttribute('srcset');
    picture.setAttribute('src', picture.getAttribute('src')?.replace(/^\/media\/(\w{32})\/.*/, '/api/files/$1') ?? '');
  }
  for (const link of body.querySelectorAll('a')) link.removeAttribute('href');
  return body.innerHTML;
}

function errorsIn(error: Error | null, original: Original, tried: Content | undefined): Errors {
  if (!(error instanceof ApiError) || !tried) return {};
  const sent = filledIn(original.fields, tried.fields);
  const said = (message: string): string =>
    /^must not be empty|received undefined/.test(message)
      ? 'Fill this in before publishing.'
      : inStaffWords(message).replace(/^must .*/, 'This $&.');
  return Object.fromEntries(Object.entries(error.fields).map(([path, message]) => [pairAt(path, sent), said(message)]));
}

export function TranslationEditor({ editing, autosave, original, address, frame, reopen }: Props): ReactNode {
  const saving = useSyncExternalStore(autosave.subscribe, autosave.state);
  const { content, status, hasDraft, edition } = saving;
  const translating = { address, original, autosave };
  const form = useRef<HTMLDivElement>(null);
  const trial = useMutation({
    onMutate: () => autosave.state().content,
    async mutationFn(purpose: 'publish' | 'preview'): Promise<{ review?: Review; previewUrl?: string | null }> {
      if (purpose === 'preview') {
        const how = { dry_run: true, preview: true, overwrite: true };
        const { preview_url: previewUrl } = await send(translating, autosave.state().content, how);
        open(previewUrl ?? '', '_blank', 'noreferrer');
        return { previewUrl };
      }
      if (!(await autosave.flush()))
        throw new Error('The draft is not saved yet, so it cannot be published. Try again in a moment.');
      return { review: await tryPublishing(translating, autosave.state().content) };
    },
  });
  useEffect(() => autosave.start(), [autosave]);
  useEffect(() => {
    if (trial.error) form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [trial.error]);

  const from = languageOf(original.fields);
  const html = useMemo(() => forReading(original.html), [original.html]);
  const into = otherLanguage(from);
  const { above, below } = pairsOf(original.fields);
  const errors = errorsIn(trial.error, original, trial.context);
  const isBesideField = Boolean(errors.source) || [...above, ...below].some(({ id }) => errors[id]);
  const { review, previewUrl } = trial.data ?? {};

  const sideBySide = ({ id, label, original: words, read, write }: Pair): ReactNode => (
    <div key={id} className={`${styles.sides} ${styles.words}`}>
      <div className={styles.original}>
        <small className="muted">{`${label}, in ${LANGUAGE_NAMES[from]}`}</small>
        <p lang={from}>{words}</p>
      </div>
      <TextArea
        label={`${label}, in ${LANGUAGE_NAMES[into]}`}
        lang={into}
        rows={words.length > 60 ? 3 : 1}
        hint={original.changed.includes(id) && <Badge tone="warning">The original has changed</Badge>}
        error={read(content.fields) === read(trial.context?.fields ?? {}) ? errors[id] : undefined}
        value={read(content.fields)}
        onChange={({ target }) => autosave.edit((now) => ({ ...now, fields: write(now.fields, target.value) }))}
      />
    </div>
  );

  const actions = (
    <>
      <SavingStatus saving={saving} />
      <Button icon={Eye} busy={trial.isPending} onClick={() => trial.mutate('preview')}>
        Preview
      </Button>
      <Button
        variant="main"
        busy={trial.isPending}
        disabled={!hasDraft && status === 'saved' && !original.outdated}
        onClick={() => trial.mutate('publish')}
      >
        Publish…
      </Button>
    </>
  );

  return frame(
    actions,
    <div ref={form} className="stack">
      <SavingNotices {...{ editing, autosave, saving }} />
      {original.outdated && (
        <Notice tone="warning">
          This translation is older than its original, whose words have changed since. Compare the two, and publish it
          again.
        </Notice>
      )}
      {trial.error && !isBesideField && (
        <Notice tone="error" action={errors.based_on && <Button onClick={reopen}>Show the new original</Button>}>
          {inStaffWords(trial.error.message)}
        </Notice>
      )}
      {previewUrl && <PreviewNotice url={previewUrl} />}
      <Conflict translating={translating} isOpen={status === 'conflict'} />
      <Panel
        title={`Translation into ${LANGUAGE_NAMES[into]}`}
        actions={
          <ButtonLink variant="quiet" to={pathOf(address)}>
            Edit the original
          </ButtonLink>
        }
      >
        <p className="muted">
          The title and the text are needed. Whatever else you leave empty is shown in the original’s words.
        </p>
        {above.map(sideBySide)}
      </Panel>
      <div className={styles.sides}>
        <div className={styles.text}>
          <Panel title={`Text, in ${LANGUAGE_NAMES[from]}`}>
            <div lang={from}>
              <Prose html={html} />
            </div>
            {content.source.text === '' && original.source.text !== '' && (
              <Button onClick={() => autosave.replace({ ...content, source: original.source })}>
                Start from this text
              </Button>
            )}
          </Panel>
        </div>
        <TextField
          key={edition}
          title={`Text, in ${LANGUAGE_NAMES[into]}`}
          source={content.source}
          error={errors.source}
          onChange={(change) => autosave.edit((now) => ({ ...now, source: { ...now.source, ...change } }))}
        />
      </div>
      {below.length > 0 && <Panel title="Questions, speakers and materials">{below.map(sideBySide)}</Panel>}
      <TranslationActions {...{ translating, hasDraft, reopen }} isPublished={editing.page !== null} />
      {review && <PublishTranslation translating={translating} review={review} onDone={reopen} onClose={trial.reset} />}
    </div>,
  );
}
