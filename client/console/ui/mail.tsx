import { useEffect, useRef, type ReactNode } from 'react';
import styles from './mail.module.css';

/** In a shadow tree, which none of the console's styles reach. Core has cleaned the HTML. */
export function Mail({ html }: { html: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    root?.replaceChildren(...new DOMParser().parseFromString(html, 'text/html').body.children);
    for (const link of root?.querySelectorAll('a') ?? []) link.target = '_blank';
  }, [html]);
  return <div ref={host} className={styles.mail} />;
}
