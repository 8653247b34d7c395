import { BriefcaseBusiness, Link, MessageCircle } from 'lucide';
import type { ReactNode } from 'react';
import { usePageState } from '#client/renderer/page-context.ts';
import { pageUrl } from '#client/renderer/structured-data.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { useWords } from '#client/ui/words.ts';
import { withoutNoise } from '#shared/rules/typed-text.ts';
import { eventPath } from '../event-state.ts';
import type { EventSummary } from '../event-summary.ts';
import styles from './share-row.module.css';

/** Plain links: neither service hears of the visitor until one is followed. */
export function ShareRow({ event }: { event: EventSummary }): ReactNode {
  const [words, { newTab }] = [useWords('eventPage'), useWords('form')];
  const url = pageUrl(usePageState(), eventPath(event.slug));
  const message = withoutNoise(`${event.title}\n${event.shown.date}\n${url}`);
  const services = [
    { name: words.whatsApp, icon: MessageCircle, href: `https://wa.me/?text=${encodeURIComponent(message)}` },
    {
      name: words.linkedIn,
      icon: BriefcaseBusiness,
      href: `https://www.linkedin.com/sharing/share-offsite/?url=${encodeURIComponent(url)}`,
    },
  ];
  return (
    <section aria-labelledby="shareTitle" className={styles.share}>
      <h2 id="shareTitle">{words.share}</h2>
      {services.map(({ name, icon, href }) => (
        <ButtonLink key={name} href={href} target="_blank" rel="noreferrer" variant="secondary" size="sm">
          <Icon of={icon} size={16} />
          {name}
          <span className="visually-hidden">{` ${newTab}`}</span>
        </ButtonLink>
      ))}
      <Button variant="secondary" size="sm" className="needs-script" data-copy={url} data-done={words.copied}>
        <Icon of={Link} size={16} />
        {words.copyLink}
      </Button>
      <span aria-live="polite" className={styles.said} />
    </section>
  );
}
