import type { ReactNode } from 'react';
import { usePage } from '#client/renderer/page-context.ts';
import { Link } from '#client/ui/link.tsx';

type NavLinkProps = { url: string; className?: string; children: ReactNode };

/** Marks itself when it leads to the current page, or to the section that holds it. */
export function NavLink({ url, className, children }: NavLinkProps): ReactNode {
  const { pathname } = usePage();
  const inSection = pathname.startsWith(`${url}/`) || undefined;
  return (
    <Link href={url} className={className} aria-current={pathname === url ? 'page' : inSection}>
      {children}
    </Link>
  );
}
