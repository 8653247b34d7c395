import { Mail, MapPin } from 'lucide';
import type { ReactNode } from 'react';
import type { NavigationLink } from '#client/content/shapes.ts';
import { InOnePiece } from '#client/renderer/in-one-piece.tsx';
import { useCopy, usePageState } from '#client/renderer/page-context.ts';
import { Icon } from '#client/ui/icon.tsx';
import { Link } from '#client/ui/link.tsx';
import { PhoneLinks } from '#client/ui/phone-links.tsx';
import { Container } from '#client/ui/section.tsx';
import { formatInZone } from '#shared/rules/dates.ts';
import { fill } from '#shared/rules/fill.ts';
import styles from './footer.module.css';
import { Logo } from './logo.tsx';

type LinkColumnProps = { title: string; links: readonly NavigationLink[]; className?: string };

function LinkColumn({ title, links, className }: LinkColumnProps): ReactNode {
  return (
    <div className={className}>
      <h2 className={styles.title}>{title}</h2>
      <ul className={styles.links}>
        {links.map((link) => (
          <li key={link.url}>
            <Link href={link.url}>{link.title}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Footer(): ReactNode {
  const { layout, solutions } = useCopy();
  const { site, renderedAt } = usePageState();
  const { brandName, contactEmail, officeAddress, timeZone } = site;
  const year = formatInZone(new Date(renderedAt), timeZone, 'YYYY');
  return (
    <InOnePiece as="footer" data-tone="ink" className={styles.footer}>
      <Container>
        <div className={styles.top}>
          <div className={styles.about}>
            <Logo />
            <p>{layout.about}</p>
            <address className={styles.contact}>
              <a href={`mailto:${contactEmail}`}>
                <Icon of={Mail} size={18} />
                {contactEmail}
              </a>
              <PhoneLinks />
              <span>
                <Icon of={MapPin} size={18} />
                {officeAddress}
              </span>
            </address>
          </div>
          <nav aria-label={layout.labels.footer} className={styles.columns}>
            <LinkColumn title={layout.headings.solutions} links={solutions.navigation} className={styles.solutions} />
            <LinkColumn title={layout.headings.services} links={layout.services} />
            <LinkColumn title={layout.headings.company} links={layout.company} />
          </nav>
        </div>
        <div className={styles.legal}>
          <p>{fill(layout.copyright, { year, brand: brandName })}</p>
          <Link href="/privacy">{layout.privacy}</Link>
        </div>
      </Container>
    </InOnePiece>
  );
}
