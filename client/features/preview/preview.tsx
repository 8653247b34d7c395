import { Eye, EyeOff } from 'lucide';
import type { ReactNode } from 'react';
import { usePage, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Icon } from '#client/ui/icon.tsx';
import { Container, Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { useLanguage, useWords } from '#client/ui/words.ts';
import { fill } from '#shared/rules/fill.ts';
import { formatDate } from '#shared/rules/shown-dates.ts';
import styles from './preview.module.css';

export function PreviewBanner({ expiresAt }: { expiresAt: string }): ReactNode {
  const language = useLanguage();
  const words = useWords('preview');
  const until = formatDate(expiresAt, useSite().timeZone, language);
  return (
    <section aria-label={words.label} className={styles.banner}>
      <Container className={styles.line}>
        <Icon of={Eye} size={20} />
        <p>
          <strong>{words.notPublic}</strong> {fill(words.worksUntil, { until })}
        </p>
      </Container>
    </section>
  );
}

export function PreviewMissing({ cause }: { cause: 'not-found' | 'failed' }): ReactNode {
  const [words, page] = [useWords('preview'), useWords('page')];
  const { token = '' } = usePage().routeParams;
  const failed = cause === 'failed';
  const [title, explanation] = failed ? [words.failed, page.broken] : [words.expired, words.expiredDetail];
  const action = failed ? (
    <ButtonLink href={`/preview/${encodeURIComponent(token)}`}>{page.tryAgain}</ButtonLink>
  ) : (
    <ButtonLink href="/">{page.home}</ButtonLink>
  );
  return (
    <Section tone="subtle" narrow className={styles.missing}>
      <Seo title={title} description={explanation} noindex />
      <StateMessage
        kind={failed ? 'error' : 'empty'}
        heading="h1"
        icon={failed ? undefined : EyeOff}
        title={title}
        actions={action}
      >
        {explanation}
      </StateMessage>
    </Section>
  );
}
