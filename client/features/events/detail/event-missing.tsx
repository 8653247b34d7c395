import { CalendarX } from 'lucide';
import type { ReactNode } from 'react';
import { Seo } from '#client/renderer/seo.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { useWords } from '#client/ui/words.ts';
import { RetryButton } from '../retry-button.tsx';
import styles from './event-page.module.css';

export function EventMissing({ cause }: { cause: 'not-found' | 'failed' }): ReactNode {
  const [text, page] = [useWords('eventPage'), useWords('page')];
  const failed = cause === 'failed';
  const title = failed ? text.failed : text.notFound;
  const explanation = failed ? page.broken : text.notFoundDetail;
  const actions = (
    <>
      {failed && <RetryButton />}
      <ButtonLink href="/events" variant={failed ? 'secondary' : 'primary'}>
        {text.backToEvents}
      </ButtonLink>
    </>
  );
  return (
    <Section tone="subtle" narrow className={styles.missing}>
      <Seo title={title} description={explanation} noindex />
      <StateMessage
        kind={failed ? 'error' : 'empty'}
        heading="h1"
        icon={failed ? undefined : CalendarX}
        title={title}
        actions={actions}
      >
        {explanation}
      </StateMessage>
    </Section>
  );
}
