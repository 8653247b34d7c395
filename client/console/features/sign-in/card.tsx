import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ApiError } from '#client/console/api/call.ts';
import { useRead } from '#client/console/api/queries.ts';
import { LOGO_MARK } from '#shared/logo-mark.ts';
import type { SignInWays } from '#shared/contracts/staff.ts';
import styles from './card.module.css';

export const useWays = (): UseQueryResult<SignInWays, ApiError> => useRead('/sign-in');

type CardProps = { title: string; onSubmit?: (values: FormData) => void; children: ReactNode };

export function Card({ title, onSubmit, children }: CardProps): ReactNode {
  const brand = useWays().data?.brand_name;
  return (
    <main className={styles.page}>
      <title>{`${title} | Console`}</title>
      <p className={styles.brand}>
        <svg aria-hidden viewBox="0 0 32 32" width="32" height="32">
          <path fill="var(--teal-700)" fillRule="evenodd" d={LOGO_MARK} />
        </svg>
        <strong>{brand}</strong> Console
      </p>
      <form
        noValidate
        className={`stack ${styles.card}`}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.(new FormData(event.currentTarget));
        }}
      >
        <h1>{title}</h1>
        {children}
      </form>
    </main>
  );
}
