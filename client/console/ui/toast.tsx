import { X } from 'lucide';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { Icon } from '#client/ui/icon.tsx';
import styles from './toast.module.css';

type Toast = { text: string; undo?: (() => void) | undefined };

const SHOWN_FOR = 6000;
const listeners = new Set<() => void>();
let current: Toast | undefined;

function show(next: Toast | undefined): void {
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Says that something was done. With `undo` it stays until it is dismissed or replaced. */
export function toast(text: string, undo?: () => void): void {
  show({ text, undo });
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(subscribe, () => current);
  useEffect(() => {
    const timer = shown && !shown.undo ? setTimeout(() => show(undefined), SHOWN_FOR) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite" className={styles.place}>
      {shown && (
        <div data-tone="ink" className={styles.toast}>
          <span>{shown.text}</span>
          {shown.undo && (
            <button
              type="button"
              onClick={() => {
                show(undefined);
                shown.undo?.();
              }}
            >
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={() => show(undefined)}>
            <Icon of={X} size={16} />
          </button>
        </div>
      )}
    </div>
  );
}
