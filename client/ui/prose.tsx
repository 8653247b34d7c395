import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './prose.module.css';

type ProseProps = { className?: string; lang?: string | undefined } & ({ html: string } | { children: ReactNode });

/** Sets long-form text. `html` must already be sanitised, or be the site's own copy. */
export function Prose(props: ProseProps): ReactNode {
  const className = classNames(styles.prose, props.className);
  if ('children' in props) return <div className={className}>{props.children}</div>;
  return <div lang={props.lang} className={className} dangerouslySetInnerHTML={{ __html: props.html }} />;
}
