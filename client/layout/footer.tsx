import { Mail, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { SOLUTION_NAVIGATION } from '#client/content/solutions/navigation.ts';
import { usePageState } from '#client/renderer/page-context.ts';
import { PhoneLinks } from '#client/ui/phone-links.tsx';
import { Container } from '#client/ui/section.tsx';
import { formatInZone } from '#shared/rules/dates.ts';
import styles from './footer.module.css';
import { Logo } from './logo.tsx';
import { COMPANY_NAVIGATION, SERVICE_NAVIGATION, type NavigationLink } from './navigation.ts';

type LinkColumnProps = { title: string; links: readonly NavigationLink[]; className?: string };

function LinkColumn({ title, links, className }: LinkColumnProps): ReactNode {
  return (
    <div className={className}>
      <h2 className={styles.title}>{title}</h2>
      <ul className={styles.links}>
        {links.map((link) => (
          <li key={link.url}>
            <a href={link.url}>{link.title}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Footer(): ReactNode {
  const { site, renderedAt } = usePageState();
  const { brandName, contactEmail, officeAddress, timeZone } = site;
  const year = formatInZone(new Date(renderedAt), timeZone, 'YYYY');
  return (
    <footer data-tone="ink" className={styles.footer}>
      <Container>
        <div className={styles.top}>
          <div className={styles.about}>
            <Logo />
            <p>Agentless cloud security, with the advisory, managed services and training to put it to work.</p>
            <address className={styles.contact}>
              <a href={`mailto:${contactEmail}`}>
                <Mail size={18} />
                {contactEmail}
              </a>
              <PhoneLinks />
              <span>
                <MapPin size={18} />
                {officeAddress}
              </span>
            </address>
          </div>
          <nav aria-label="Footer" className={styles.columns}>
            <LinkColumn title="Solutions" links={SOLUTION_NAVIGATION} className={styles.solutions} />
            <LinkColumn title="Services" links={SERVICE_NAVIGATION} />
            <LinkColumn title="Company" links={COMPANY_NAVIGATION} />
          </nav>
        </div>
        <div className={styles.legal}>
          <p>{`© ${year} ${brandName}. All rights reserved.`}</p>
          <a href="/privacy">Privacy</a>
        </div>
      </Container>
    </footer>
  );
}
