import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from './icon.tsx';
import styles from './link-rows.module.css';
import { Link } from './link.tsx';
import { Reveal } from './reveal.tsx';

export function LinkRows({ links }: { links: { title: string; text: string; href: string }[] }): ReactNode {
  return (
    <Reveal as="ul" className={styles.rows}>
      {links.map(({ title, text, href }) => (
        <li key={href}>
          <Link href={href}>
            <h3>{title}</h3>
            <p>{text}</p>
            <Icon of={ArrowRight} size={20} />
          </Link>
        </li>
      ))}
    </Reveal>
  );
}
