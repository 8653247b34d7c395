import { Mail, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { SOLUTION_NAVIGATION } from '#client/content/solutions/navigation.ts';
import { useNow } from '#client/renderer/clock.ts';
import { useSite } from '#client/renderer/page-context.ts';
import { usePageState } from '#client/renderer/page-state.ts';
import { Container } from '#client/ui/section.tsx';
import styles from './footer.module.css';
import { Logo } from './logo.tsx';
import { COMPANY_NAVIGATION, SERVICE_NAVIGATION, type NavigationLink } from './navigation.ts';

const HOUR = 3_600_000;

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

function yearIn(timeZone: string, now: number): string {
  const [earliest, latest] = [now - 24 * HOUR, now + 24 * HOUR].map((time) => new Date(time).getUTCFullYear());
  // Loading the time zone data blocks a phone for a moment, and only matters around New Year.
  if (earliest === latest) return String(latest);
  return new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric' }).format(now);
}

export function FooterContent(): ReactNode {
  const { brandName, contactEmail, officeAddress, timeZone } = useSite();
  const year = yearIn(timeZone, useNow(HOUR));
  return (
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
  );
}

export function Footer(): ReactNode {
  const markup = usePageState().frame?.footer;
  return (
    <footer data-tone="ink" className={styles.footer} dangerouslySetInnerHTML={markup}>
      {markup ? undefined : <FooterContent />}
    </footer>
  );
}
