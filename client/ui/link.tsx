import type { ComponentProps, ReactNode } from 'react';
import { pathIn } from '#shared/language.ts';
import { useLanguage } from './words.ts';

/** Given a plain address on this site, it leads there in the page's language. */
export function Link({ href, children, ...attributes }: ComponentProps<'a'> & { href: string }): ReactNode {
  return (
    <a href={pathIn(useLanguage(), href)} {...attributes}>
      {children}
    </a>
  );
}
