import type { ReactNode } from 'react';
import { usePage, usePageState, useSite } from '#client/renderer/page-context.ts';
import { Seo } from '#client/renderer/seo.tsx';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { useWords } from '#client/ui/words.ts';
import { INTENT_FIELD } from '#shared/contracts/request-marks.ts';
import type { Read } from '#shared/core-reader.ts';
import type { Outcome } from '#shared/outcome.ts';
import styles from './guest.module.css';
import { Standing } from './standing.tsx';

export function useLink(): { token: string; timeZone: string } {
  return { token: usePage().routeParams.token ?? '', timeZone: useSite().timeZone };
}

/** What a plain post was answered with is newer than anything read. */
export function latest<Answer>(found: Read<Answer>, outcome: Outcome<Answer> | undefined): Answer | undefined {
  if (outcome?.ok) return outcome.answer;
  return found.state === 'loaded' ? found.value : undefined;
}

type FrameProps = { meta: { title: string; description: string }; children: ReactNode };

/** The frame of a page that belongs to one person. */
export function PersonalFrame({ meta, children }: FrameProps): ReactNode {
  const { contactEmail } = useSite();
  return (
    <div data-tone="light" className={styles.frame}>
      <Seo {...meta} />
      {children}
      <p className={styles.help}>
        {useWords('page').needHelp} <a href={`mailto:${contactEmail}`}>{contactEmail}</a>
      </p>
    </div>
  );
}

/** A form that was posted just as core went away keeps what was typed, though the page cannot be drawn around it. */
function TryAgain(): ReactNode {
  const [words, page] = [useWords('personalLink'), useWords('page')];
  const { submission } = usePageState();
  const { pathname } = usePage();
  if (!submission) return <ButtonLink href={pathname}>{page.tryAgain}</ButtonLink>;
  return (
    <form method="post" className={styles.stack}>
      {Object.entries({ ...submission.values, [INTENT_FIELD]: submission.intent }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Button type="submit">{words.sendAgain}</Button>
    </form>
  );
}

export function Unopened({ isUnknown }: { isUnknown: boolean }): ReactNode {
  const [words, page] = [useWords('personalLink'), useWords('page')];
  return (
    <div className={styles.summary}>
      <Standing status={isUnknown ? 'warning' : 'error'} title={isUnknown ? words.invalidTitle : words.failedTitle}>
        <p>{isUnknown ? words.invalid : words.failed}</p>
      </Standing>
      {!isUnknown && <TryAgain />}
      <ButtonLink href="/events" variant={isUnknown ? 'primary' : 'secondary'}>
        {page.viewAllEvents}
      </ButtonLink>
    </div>
  );
}
