import type { ComponentProps, ReactNode } from 'react';
import { pathIn } from '#shared/language.ts';
import { Button } from './button.tsx';
import styles from './button.module.css';
import { useLanguage } from './words.ts';

type FallbackButtonProps = Omit<ComponentProps<typeof Button>, 'onClick' | 'type'> & {
  /** Where the button leads without JavaScript. */
  href: string;
  /** In an island. */
  onActivate?: () => void;
  /** Elsewhere: what a behaviour knows its form by. */
  marks?: Record<`data-${string}`, string>;
};

/** A button that acts in place once the script has arrived, and loads an address that does the same until then. */
export function FallbackButton({ href, onActivate, marks, ...button }: FallbackButtonProps): ReactNode {
  const [, query = ''] = /\?([^#]*)/.exec(href) ?? [];
  return (
    <form
      {...marks}
      action={pathIn(useLanguage(), href)}
      className={styles.carrier}
      onSubmit={(event) => {
        event.preventDefault();
        onActivate?.();
      }}
    >
      {/* A GET form replaces its address's query with its own fields. */}
      {[...new URLSearchParams(query)].map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button {...button} type="submit" />
    </form>
  );
}
