import type { ReactNode } from 'react';
import { LOGO_MARK } from '#shared/logo-mark.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { Link } from '#client/ui/link.tsx';
import styles from './logo.module.css';

/** As many letters as fit on one line of a phone's header. */
const SHORT_NAME = 12;

export function Logo(): ReactNode {
  const { brandName } = useSite();
  return (
    <Link href="/" className={styles.logo}>
      <svg aria-hidden viewBox="0 0 32 32" width="32" height="32">
        <path fill="var(--teal-400)" fillRule="evenodd" d={LOGO_MARK} />
      </svg>
      <span data-long={brandName.length > SHORT_NAME || undefined}>{brandName}</span>
    </Link>
  );
}
