import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { ApiError, call } from '#client/console/api/call.ts';
import type { GuestMessage, MessageContent, MessageDraft } from '#shared/contracts/guest-messages.ts';
import { forgetDraft, keepDraft } from './kept-drafts.ts';

const TYPING_PAUSE = 400;
const RETRY_AFTER = 3000;

export type Draft = {
  content: MessageContent;
  /** As it stood when the typing last paused. */
  paused: MessageContent;
  isSaved: boolean;
  error: ApiError | undefined;
  change: (changes: Partial<MessageContent>) => void;
  /** Runs `work` between two saves. Once it has succeeded, nothing more is saved. */
  finish: <Result>(work: (draft: MessageDraft) => Promise<Result>) => Promise<Result>;
};

/** Saves go one after another, and the browser keeps whatever core does not have. */
export function useDraft(slug: string, { id, version, ...first }: MessageDraft, isKept: boolean): Draft {
  const [content, setContent] = useState<MessageContent>(first);
  const [paused, setPaused] = useState(content);
  const [saved, setSaved] = useState(isKept ? undefined : content);
  const [error, setError] = useState<ApiError>();
  const now = useRef({ content, saved, version, isFinished: false, turn: Promise.resolve<unknown>(undefined) });

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = now.current.turn.then(work);
    now.current.turn = result.catch(() => undefined);
    return result;
  }
  const current = (): MessageDraft => ({ ...now.current.content, id, version: now.current.version });

  const save = useEffectEvent(() =>
    inTurn(async () => {
      const sent = now.current.content;
      if (now.current.isFinished || sent === now.current.saved) return;
      const { data } = await call<{ data: GuestMessage }>('POST', `/events/${slug}/messages/draft`, {
        body: current(),
      });
      Object.assign(now.current, { saved: sent, version: data.version });
      if (now.current.content === sent) forgetDraft(slug, id);
      else keepDraft(slug, current());
      setSaved(sent);
      setError(undefined);
    }).catch((failure: unknown) => failure instanceof ApiError && setError(failure)),
  );

  useEffect(() => {
    const timer = setTimeout(() => {
      setPaused(content);
      void save();
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [content]);
  useEffect(() => {
    const isPassing = error && (error.status === 0 || error.status === 401 || error.status >= 500);
    const timer = isPassing ? setTimeout(() => void save(), RETRY_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [error]);

  return {
    content,
    paused,
    isSaved: saved === content,
    error,
    change(changes) {
      now.current.content = { ...now.current.content, ...changes };
      keepDraft(slug, current());
      setContent(now.current.content);
    },
    finish: (work) =>
      inTurn(async () => {
        const result = await work(current());
        now.current.isFinished = true;
        forgetDraft(slug, id);
        return result;
      }),
  };
}
