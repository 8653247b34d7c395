import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './prose.module.css';

// Tables and code scroll sideways on a phone, which a keyboard can do only if they take focus.
const SCROLLABLE_TAG = /<(pre|table)(?=[\s>])(?![^<>]*\stabindex=)/g;

type ProseProps = { className?: string } & ({ html: string } | { children: ReactNode });

/** Sets long-form text. `html` must already be sanitised, or be the site's own copy. */
export function Prose(props: ProseProps): ReactNode {
  const className = classNames(styles.prose, props.className);
  if ('children' in props) return <div className={className}>{props.children}</div>;
  const html = props.html.replace(SCROLLABLE_TAG, '<$1 tabindex="0"');
  return <div className={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
