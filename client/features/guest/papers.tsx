import type { ReactNode } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { useWords } from '#client/ui/words.ts';
import type { GuestPage } from '#shared/contracts/guest-pages.ts';
import styles from './papers.module.css';

/** A guest's ticket before the event, and their certificate after it. */
export function Papers({ ticket, certificate }: GuestPage): ReactNode {
  const words = useWords('papers');
  // A scanner needs four blank modules on every side.
  const side = (ticket?.qr_size ?? 0) + 8;
  return (
    <>
      {certificate && (
        <section className={styles.paper}>
          <h2>{words.certificate}</h2>
          <ButtonLink href={certificate.pdf} block>
            {words.download}
          </ButtonLink>
          <a href={certificate.page}>{words.verify}</a>
        </section>
      )}
      {ticket && (
        <section className={styles.paper}>
          <h2>{words.ticket}</h2>
          <svg viewBox={`-4 -4 ${side} ${side}`}>
            <title>{words.picture}</title>
            <path d={ticket.qr_path} />
          </svg>
          <strong translate="no">{ticket.code}</strong>
          <p>{words.show}</p>
        </section>
      )}
    </>
  );
}
