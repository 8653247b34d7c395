import type { ReactNode } from 'react';
import { adviceOn } from '#client/forms/form.tsx';
import type { FormControl } from '#client/forms/use-form.ts';
import { Notice } from '#client/ui/notice.tsx';
import { useWords } from '#client/ui/words.ts';
import type { ActionName } from '#shared/actions.ts';
import styles from './guest.module.css';

/** Why a form was refused, unless its fields say so. */
export function Refused<Name extends ActionName>({ control: { outcome } }: { control: FormControl<Name> }): ReactNode {
  const [words, form] = [useWords('personalLink'), useWords('form')];
  if (!outcome || outcome.ok || Object.keys(outcome.fields).length > 0) return null;
  const advice = outcome.error ? undefined : adviceOn(outcome, form);
  return <Notice status="error">{[outcome.error ?? words.notSent, advice].filter(Boolean).join(' ')}</Notice>;
}

// The button that was pressed may have gone with its form.
const takeFocus = (notice: HTMLElement | null): void => notice?.focus();

export function Done({ draft, children }: { draft?: string | undefined; children: string }): ReactNode {
  return (
    <Notice ref={takeFocus} status="success" tabIndex={-1} data-sent-draft={draft} className={styles.said}>
      {children}
    </Notice>
  );
}
