import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { FlaskConical, Languages, Send, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { ApiError, call } from '#client/console/api/call.ts';
import { queryClient } from '#client/console/api/queries.ts';
import { Button } from '#client/console/ui/button.tsx';
import { Input, Select, TextArea } from '#client/console/ui/field.tsx';
import { Panel } from '#client/console/ui/screen.tsx';
import { Notice } from '#client/console/ui/states.tsx';
import { toast } from '#client/console/ui/toast.tsx';
import type { MessageDraft } from '#shared/contracts/guest-messages.ts';
import type { Language } from '#shared/language.ts';
import { AUDIENCES, type Audience } from '#shared/rules/audiences.ts';
import { keepDraft } from './kept-drafts.ts';
import { MailPreview, usePreview } from './mail-preview.tsx';
import styles from './messages.module.css';
import { SendDialog } from './send-dialog.tsx';
import { TestOutcome } from './test-outcome.tsx';
import { useDraft } from './use-draft.ts';
import { AUDIENCE_WORDS, people, reachSaid } from './words.ts';

type Props = { slug: string; first: MessageDraft; isKept: boolean };

const NO_ATTENDANCE = 'Nobody counts here until attendance has been recorded.';

export function Composer({ slug, first, isKept }: Props): ReactNode {
  const draft = useDraft(slug, first, isKept);
  const { content, change, error } = draft;
  const [language, setLanguage] = useState<Language>('en');
  const [wantsBoth, setWantsBoth] = useState(Boolean(first.indonesian_subject || first.indonesian_text));
  const preview = usePreview(slug, draft.paused, language);
  const navigate = useNavigate();
  const [isSending, setSending] = useState(false);
  const [isChecked, setChecked] = useState(false);
  const listPath = `/events/${slug}/messages`;

  const test = useMutation({
    mutationFn: () => call<{ id: number }>('POST', `${listPath}/test`, { body: { ...content, language } }),
  });

  function reopen(id: string): void {
    keepDraft(slug, { ...content, id, version: 0 });
    void navigate({ to: `${listPath}/${id}` });
  }
  const discard = useMutation({
    mutationFn: () =>
      draft.finish(({ id }) =>
        call('DELETE', `/messages/${id}`).catch((failure: unknown) => {
          if (!(failure instanceof ApiError && failure.status === 404)) throw failure;
        }),
      ),
    async onSuccess() {
      await navigate({ to: listPath });
      toast('The draft is deleted.', () => reopen(crypto.randomUUID()));
      await queryClient.invalidateQueries();
    },
  });

  const [hasSubject, hasText] = [content.indonesian_subject, content.indonesian_text].map(
    (words) => words.trim() !== '',
  );
  const lacks = {
    subject: content.subject.trim() === '' ? 'Write a subject.' : undefined,
    text: content.text.trim() === '' ? 'Write the message.' : undefined,
    indonesian_subject: hasText && !hasSubject ? 'Write the Indonesian subject too.' : undefined,
    indonesian_text: hasSubject && !hasText ? 'Write the Indonesian message too.' : undefined,
  };
  const errorOf = (field: keyof typeof lacks): string | undefined =>
    (isChecked ? lacks[field] : undefined) ?? error?.fields[field];
  const ifWritten = (go: () => void) => (): void => {
    setChecked(true);
    if (!Object.values(lacks).some(Boolean)) go();
  };
  const reach = preview.data;
  const isByAttendance = content.audience === 'attended' || content.audience === 'absent';
  const failure = test.error ?? discard.error;
  const isUntouched = draft.isSaved && first.version === 0 && lacks.subject && lacks.text && !hasSubject && !hasText;

  return (
    <div className={styles.sides}>
      <Panel
        title="Write a message"
        actions={
          !isUntouched && (
            <output className="muted">{draft.isSaved ? 'Draft saved' : error ? 'Not saved' : 'Saving…'}</output>
          )
        }
      >
        {error?.status === 409 ? (
          <Notice
            tone="warning"
            action={
              <Button onClick={() => void draft.finish(() => Promise.resolve(reopen(crypto.randomUUID())))}>
                Keep mine as a new draft
              </Button>
            }
          >
            {error.message}
          </Notice>
        ) : (
          error &&
          error.status !== 400 && (
            <Notice tone="warning">{`${error.message} Your text is kept in this browser.`}</Notice>
          )
        )}
        <Select
          label="To"
          value={content.audience}
          hint={
            reach && (isByAttendance && reach.people === 0 ? `${reachSaid(reach)} ${NO_ATTENDANCE}` : reachSaid(reach))
          }
          onChange={({ target }) => change({ audience: target.value as Audience })}
        >
          {AUDIENCES.map((audience) => (
            <option key={audience} value={audience}>
              {AUDIENCE_WORDS[audience]}
            </option>
          ))}
        </Select>
        <Input
          label="Subject"
          onFocus={() => wantsBoth && setLanguage('en')}
          value={content.subject}
          error={errorOf('subject')}
          onChange={({ target }) => change({ subject: target.value })}
        />
        <TextArea
          label="Message"
          onFocus={() => wantsBoth && setLanguage('en')}
          rows={14}
          hint="The greeting and the event’s details are added for you. Write **bold**, [a link](https://…), and - before each item of a list."
          value={content.text}
          error={errorOf('text')}
          onChange={({ target }) => change({ text: target.value })}
        />
        {wantsBoth ? (
          <>
            <Input
              label="Indonesian subject"
              lang="id"
              value={content.indonesian_subject}
              error={errorOf('indonesian_subject')}
              onFocus={() => setLanguage('id')}
              onChange={({ target }) => change({ indonesian_subject: target.value })}
            />
            <TextArea
              label="Indonesian message"
              lang="id"
              rows={10}
              hint="For those who registered in Indonesian. Leave both empty, and they get the message above."
              value={content.indonesian_text}
              error={errorOf('indonesian_text')}
              onFocus={() => setLanguage('id')}
              onChange={({ target }) => change({ indonesian_text: target.value })}
            />
          </>
        ) : (
          <div className="row">
            <Button variant="quiet" icon={Languages} onClick={() => setWantsBoth(true)}>
              Add it in Indonesian
            </Button>
          </div>
        )}
        {reach && reach.notes.length > 0 && (
          <Notice tone="warning">
            <ul className={styles.notes}>
              {[...new Set(reach.notes.map(({ line, message }) => (line ? `Line ${line}: ${message}` : message)))].map(
                (note) => (
                  <li key={note}>{note}</li>
                ),
              )}
            </ul>
          </Notice>
        )}
        <div className="row">
          <Button variant="main" icon={Send} onClick={ifWritten(() => setSending(true))}>
            {reach?.people ? `Send to ${people(reach.people)}…` : 'Send…'}
          </Button>
          <Button icon={FlaskConical} busy={test.isPending} onClick={ifWritten(() => test.mutate())}>
            Send me a test
          </Button>
          <Button variant="quiet" icon={Trash2} busy={discard.isPending} onClick={() => discard.mutate()}>
            Delete
          </Button>
        </div>
        {failure && <Notice tone="error">{failure.message}</Notice>}
        {test.data && <TestOutcome id={test.data.id} />}
      </Panel>
      <MailPreview preview={preview} language={language} onLanguage={setLanguage} />
      {isSending && <SendDialog slug={slug} draft={draft} onClose={() => setSending(false)} />}
    </div>
  );
}
