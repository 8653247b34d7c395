import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Seo } from '#client/renderer/seo.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Section } from '#client/ui/section.tsx';
import { StateMessage } from '#client/ui/state-message.tsx';
import { messages } from '#shared/messages.ts';
import { RetryButton } from '../retry-button.tsx';
import styles from './event-page.module.css';

const text = messages.events;

export function EventMissing({ cause }: { cause: 'not-found' | 'failed' }): ReactNode {
  const failed = cause === 'failed';
  const title = failed ? text.detailFailed : text.notFound;
  const explanation = failed ? messages.page.broken : text.notFoundDetail;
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
